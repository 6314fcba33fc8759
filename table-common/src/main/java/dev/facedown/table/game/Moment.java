package dev.facedown.table.game;

import dev.facedown.table.Seat;
import java.util.List;
import java.util.Objects;

/** A table at one version: the game's state, and what the table keeps beside it. Immutable. */
final class Moment<C, E, V> {
    private final int version;
    private final GameState<C, E, V> state;
    private final int[] decisionBegan;
    private final int lastClaim;
    private final long draws;

    private Moment(int version, GameState<C, E, V> state, int[] decisionBegan, int lastClaim, long draws) {
        this.version = version;
        this.state = state;
        this.decisionBegan = decisionBegan;
        this.lastClaim = lastClaim;
        this.draws = draws;
    }

    static <C, E, V> Moment<C, E, V> opening(GameState<C, E, V> setUp, Move<C, E> opening) {
        return new Moment<>(0, fold(setUp, opening.events()), new int[setUp.players()], 0, opening.draws());
    }

    /** Returns the next moment, by folding a recorded move's events. */
    Moment<C, E, V> after(Move<C, E> move, Game<C, E, V> game) {
        return after(move, fold(state, move.events()), game);
    }

    /** Returns the next moment, for a move whose state is at hand. */
    Moment<C, E, V> after(Move<C, E> move, GameState<C, E, V> next, Game<C, E, V> game) {
        int now = version + 1;
        int[] began = decisionBegan.clone();
        List<Seat> before = state.awaiting();
        List<Seat> after = next.awaiting();
        // Indexed, since this runs at every move and an iterator would be allocated.
        for (int i = 0; i < before.size(); i++) {
            Seat seat = before.get(i);
            if (Objects.equals(seat, move.seat())
                    || !after.contains(seat)
                    || !game.question(state.view(seat)).equals(game.question(next.view(seat)))) {
                began[seat.index()] = now;
            }
        }
        for (int i = 0; i < after.size(); i++) {
            if (!before.contains(after.get(i))) {
                began[after.get(i).index()] = now;
            }
        }
        if (move.seat() != null) {
            began[move.seat().index()] = now;
        }
        boolean claim = move.command() != null && game.isClaim(move.command());
        return new Moment<>(now, next, began, claim ? now : lastClaim, draws + move.draws());
    }

    private static <C, E, V> GameState<C, E, V> fold(GameState<C, E, V> from, List<E> events) {
        GameState<C, E, V> state = from;
        for (E event : events) {
            state = state.apply(event);
        }
        return state;
    }

    int version() {
        return version;
    }

    GameState<C, E, V> state() {
        return state;
    }

    int decisionBegan(Seat seat) {
        return decisionBegan[seat.index()];
    }

    int lastClaim() {
        return lastClaim;
    }

    long draws() {
        return draws;
    }
}
