package dev.facedown.examples.teavm;

import dev.facedown.table.Bot;
import dev.facedown.table.GameJson;
import dev.facedown.table.GameType;
import dev.facedown.table.Narrator;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.game.GameState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** One game on the pure layer, told as the first seat sees it. With no table, the host redacts each event itself. */
final class BotGame<C, E, V> {
    private static final Seat YOU = Seat.of(0);
    private static final int MOVES_TO_A_TIME_OUT = 25;

    private final GameType<C, E, V> type;
    private final GameJson<C, E, V> json;
    private final Narrator<E> narrator;
    private final List<Bot<C, E, V>> bots = new ArrayList<>();
    private final RandomSource random;
    private final Consumer<String> out;

    BotGame(GameType<C, E, V> type, int players, Locale language, RandomSource random, Consumer<String> out) {
        this.type = type;
        this.json = type.json();
        this.narrator = type.narrator(language);
        this.random = random;
        this.out = out;
        List<String> levels = type.botLevels();
        for (int seat = 0; seat < players; seat++) {
            bots.add(type.bot(levels.get((seat + 1) % levels.size()), language, random));
        }
    }

    void play(Step.Played<? extends GameState<C, E, V>, E> opening) {
        GameState<C, E, V> state = announce(opening);
        for (int move = 1; !state.isOver(); move++) {
            Seat seat = state.awaiting().get(0);
            state = move % MOVES_TO_A_TIME_OUT == 0
                    ? announce(state.timeOut(seat, random).orThrow())
                    : move(state, seat);
        }
        out.accept(json.writeView(state.view(YOU)));
    }

    /** The view and the command go through JSON, as they would between a page and its server. */
    private GameState<C, E, V> move(GameState<C, E, V> state, Seat seat) {
        V view = json.readView(json.writeView(state.view(seat)));
        C chosen = bots.get(seat.index()).choose(view).orElseThrow();
        C command = json.readCommand(json.writeCommand(chosen));
        if (seat.equals(YOU)) {
            type.board(view).forEach(line -> out.accept(narrator.say(line)));
            out.accept(narrator.say(type.prompt(view)) + " > " + narrator.say(type.label(command)));
            type.buttons(view).forEach(button -> out.accept("  [" + narrator.say(button.label()) + "] " + button.id()));
        }
        GameState<C, E, V> next = announce(state.play(seat, command, random).orThrow());
        if (seat.equals(YOU)) {
            next.check(seat, command).ifPresent(twice -> out.accept("  (" + narrator.explain(twice) + ")"));
        }
        return next;
    }

    private GameState<C, E, V> announce(Step.Played<? extends GameState<C, E, V>, E> step) {
        GameState<C, E, V> state = step.state();
        for (E event : step.events()) {
            for (int seat = 0; seat < bots.size(); seat++) {
                bots.get(seat).observe(state.redact(event, Seat.of(seat)));
            }
            String seen = json.writeEvent(state.redact(event, YOU));
            out.accept(seen + " " + narrator.tell(json.readEvent(seen), YOU));
        }
        return state;
    }
}
