package dev.facedown.suites.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.Button;
import dev.facedown.table.Message;
import dev.facedown.table.Narrator;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
                table.submit(seat, pressed(anyButton(buttons, random), random)).orThrow();
            }
        }
        V last = table.view(Seat.of(0));
        assertThat(type().prompt(last)).isEqualTo(Message.of("table.prompt.over"));
        assertThat(type().buttons(last)).isEmpty();
        assertWorded(List.of(type().label(type().resignCommand().orElseThrow())));
    }

    /** At the largest table, whose lists are the longest. */
    @Property(tries = 3, seed = SEED)
    default void everyButtonIsInAShortListAndIsFoundAgainByItsId(@ForAll long seed) {
        Random random = new Random(seed);
        Table<C, E, V> table = type().table(type().maxPlayers(), "{}")
                .random(RandomSource.seeded(seed))
                .open();
        Map<String, Button<C>> earlier = new HashMap<>();
        while (!table.isOver() && table.version() < 100) {
            Seat seat = any(table.awaiting(), random);
            V view = type().json().readView(type().json().writeView(table.view(seat)));
            List<Button<C>> menu = wholeMenu(type().buttons(table.view(seat)));
            assertThat(menu).map(Button::id).doesNotHaveDuplicates().allMatch(id -> id.matches("[0-9a-z]{1,24}"));
            for (Button<C> button : menu) {
                assertAlike(type().button(view, button.id()).orElseThrow(), button);
                earlier.putIfAbsent(button.id(), button);
            }
            table.submit(seat, pressed(anyButton(type().buttons(view), random), random))
                    .orThrow();
        }
        // An id from another moment, or from another viewer, finds the same button or none.
        for (long version = 0; version <= table.version(); version += 20) {
            V view = table.updateAt(Seat.of(0), version).view();
            earlier.forEach((id, old) -> type().button(view, id).ifPresent(found -> assertAlike(found, old)));
        }
    }

    private List<Button<C>> wholeMenu(List<Button<C>> buttons) {
        assertThat(buttons.size()).isLessThanOrEqualTo(25);
        List<Button<C>> all = new ArrayList<>(buttons);
        buttons.forEach(button -> all.addAll(wholeMenu(button.buttons())));
        return all;
    }

    private void assertAlike(Button<C> found, Button<C> shown) {
        assertThat(List.of(found.id(), found.label(), found.command(), found.question()))
                .isEqualTo(List.of(shown.id(), shown.label(), shown.command(), shown.question()));
    }

    private C pressed(Button<C> button, Random random) {
        if (button.question().isPresent()) {
            assertWorded(List.of(button.question().get()));
            return pressed(button.reply(TYPED), random);
        } else if (button.command().isEmpty()) {
            return pressed(anyButton(button.buttons(), random), random);
        }
        assertThat(button.label()).isEqualTo(type().label(button.command().get()));
        assertWorded(List.of(button.label()));
        return button.command().get();
    }

    private Button<C> anyButton(List<Button<C>> menu, Random random) {
        assertWorded(menu.stream().map(Button::label).toList());
        return any(menu, random);
    }

    private static <T> T any(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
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
