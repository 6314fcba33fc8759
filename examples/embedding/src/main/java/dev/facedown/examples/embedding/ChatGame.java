package dev.facedown.examples.embedding;

import dev.facedown.barbarossa.BarbarossaEvent.SculptureMade;
import dev.facedown.table.Button;
import dev.facedown.table.GameType;
import dev.facedown.table.Narrator;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays any game against bots by numbered replies, as a chat bot would. It has no wording of its own. */
public final class ChatGame<C, E, V> {
    private static final Seat YOU = Seat.of(0);
    private static final int MOST_SHOWN = 12;

    private final GameType<C, E, V> type;
    private final Table<C, E, V> table;
    private final Narrator<E> narrator;
    private final Consumer<String> chat;
    private List<Button<C>> menu = List.of();
    private @Nullable Button<C> asking;

    /** Takes a game's name and a language, such as {@code barbarossa de}. */
    public static void main(String[] args) {
        GameType<?, ?, ?> type = GameType.named(args.length > 0 ? args[0] : "skull");
        Locale language = Locale.forLanguageTag(args.length > 1 ? args[1] : "en");
        var game = new ChatGame<>(type, language, RandomSource::secure, System.out::println);
        Scanner replies = new Scanner(System.in, Charset.defaultCharset());
        while (!game.isOver() && replies.hasNextLine()) {
            game.receive(replies.nextLine());
        }
    }

    ChatGame(GameType<C, E, V> type, Locale language, Supplier<RandomSource> luck, Consumer<String> chat) {
        this.type = type;
        this.table = type.table(type.minPlayers(), "{}").random(luck.get()).open();
        this.narrator = type.narrator(language);
        this.chat = chat;
        table.subscribe(YOU, update -> update.events().forEach(this::tell));
        for (int seat = 1; seat < table.players(); seat++) {
            table.seat(Seat.of(seat), type.bot("casual", language, luck.get()));
        }
        prompt();
    }

    boolean isOver() {
        return table.isOver();
    }

    /** A reply is the text that was asked for, or a button's number. Anything else goes back to the first menu. */
    void receive(String reply) {
        int number = reply.strip().matches("\\p{Nd}{1,9}") ? Integer.parseInt(reply.strip()) : 0;
        if (asking != null) {
            press(asking.reply(reply));
        } else if (number >= 1 && number <= menu.size()) {
            press(menu.get(number - 1));
        } else {
            prompt();
        }
    }

    private void press(Button<C> button) {
        asking = button.question().isPresent() ? button : null;
        button.question().map(narrator::say).ifPresent(chat);
        if (!button.buttons().isEmpty()) {
            chat.accept(narrator.say(button.label()));
        }
        offer(button.buttons());
        button.command().ifPresent(command -> {
            if (table.submit(YOU, command) instanceof Result.Rejected<E> rejected) {
                chat.accept(narrator.explain(rejected.reason()));
            }
            prompt();
        });
    }

    private void prompt() {
        V view = table.view(YOU);
        chat.accept(narrator.say(type.prompt(view)));
        offer(type.buttons(view));
    }

    private void offer(List<Button<C>> buttons) {
        menu = buttons;
        for (int i = 0; i < Math.min(buttons.size(), MOST_SHOWN); i++) {
            chat.accept("  " + (i + 1) + ") " + narrator.say(buttons.get(i).label()));
        }
        if (buttons.size() > MOST_SHOWN) {
            chat.accept("  … " + buttons.size());
        }
    }

    private void tell(E event) {
        chat.accept(narrator.tell(event, YOU));
        // What a shape is, is up to the host. Here it is words; elsewhere it may be a photo's address.
        if (event instanceof SculptureMade made) {
            made.shape().ifPresent(shape -> chat.accept("  > " + shape));
        }
    }
}
