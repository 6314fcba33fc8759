package dev.facedown.testkit.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.Button;
import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A host with no wording of its own can play the game by its prompts and buttons, in every language. */
public interface ButtonsContract<C, E, V> extends Hosted<C, E, V> {
    String TYPED = "it's {0}";

    @Property(tries = 12, seed = SEED)
    default void buttonsAloneFinishAGameAndNoneIsRefused(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> presets = List.copyOf(type().presets().values());
        Table<C, E, V> table = type().table(type().minPlayers(), presets.get(random.nextInt(presets.size())))
                .random(RandomSource.seeded(seed))
                .open();
        while (!table.isOver()) {
            Seat seat = Seat.of(random.nextInt(table.players()));
            V view = table.view(seat);
            assertWorded(List.of(type().prompt(view)));
            assertThat(type().buttons(table.view(Viewer.spectator()))).isEmpty();
            List<Button<C>> buttons = type().buttons(view);
            if (buttons.isEmpty()) {
                assertThat(table.awaiting()).doesNotContain(seat);
                assertThat(type().prompt(view).key()).isEqualTo("table.prompt.waiting");
            } else {
                table.submit(seat, pressed(any(buttons, random), random)).orThrow();
            }
        }
        V last = table.view(Seat.of(0));
        assertThat(type().prompt(last)).isEqualTo(Message.of("table.prompt.over"));
        assertThat(type().buttons(last)).isEmpty();
        assertWorded(List.of(type().label(type().resignCommand().orElseThrow())));
    }

    private C pressed(Button<C> button, Random random) {
        if (button.question().isPresent()) {
            assertWorded(List.of(button.question().get()));
            return pressed(button.reply(TYPED), random);
        } else if (button.command().isEmpty()) {
            return pressed(any(button.buttons(), random), random);
        }
        assertThat(button.label()).isEqualTo(type().label(button.command().get()));
        assertWorded(List.of(button.label()));
        return button.command().get();
    }

    private Button<C> any(List<Button<C>> menu, Random random) {
        assertWorded(menu.stream().limit(10).map(Button::label).toList());
        return menu.get(random.nextInt(menu.size()));
    }

    /** Each is put into words with nothing of its pattern left over, and no two read alike. */
    private void assertWorded(List<Message> messages) {
        for (var language : type().languages()) {
            Narrator<E> narrator = type().narrator(language);
            List<String> texts = new ArrayList<>();
            messages.forEach(message -> texts.add(narrator.say(message).replace(TYPED, "")));
            assertThat(texts).doesNotHaveDuplicates().noneMatch(text -> text.isBlank() || text.matches(".*[{}|#].*"));
        }
    }
}
