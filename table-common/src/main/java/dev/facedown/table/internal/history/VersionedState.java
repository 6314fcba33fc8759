package dev.facedown.table.internal.history;

import dev.facedown.table.Seat;
import dev.facedown.table.game.GameState;
import java.util.List;
import java.util.Objects;

/**
 * The game's state at one version, with what it takes to tell a stale request: the version at which each seat's
 * decision began, and that of the last claim. It also counts the draws so far, for a repeatable source. Immutable.
 */
public final class VersionedState<C, E, V> {
    static final int NO_ERASURE = -1;

    private final int version;
    private final GameState<C, E, V> state;
    private final int[] decisionBegan;
    private final int lastClaim;
    private final int lastErasure;
    private final long draws;

    private VersionedState(
            int version, GameState<C, E, V> state, int[] decisionBegan, int lastClaim, int lastErasure, long draws) {
        this.version = version;
        this.state = state;
        this.decisionBegan = decisionBegan;
        this.lastClaim = lastClaim;
        this.lastErasure = lastErasure;
        this.draws = draws;
    }

    public static <C, E, V> VersionedState<C, E, V> opening(GameState<C, E, V> setUp, Move<C, E> opening) {
        return new VersionedState<>(
                0, replay(setUp, opening.events()), new int[setUp.players()], 0, NO_ERASURE, opening.draws());
    }

    /** Returns the next version, by replaying a recorded move's events. */
    public VersionedState<C, E, V> after(Move<C, E> move, GameDefinition<C, E, V> game) {
        return after(move, replay(state, move.events()), game);
    }

    /** Returns the next version, for a move that has just been played to the state {@code next}. */
    public VersionedState<C, E, V> after(Move<C, E> move, GameState<C, E, V> next, GameDefinition<C, E, V> game) {
        int now = version + 1;
        int[] began = decisionBegan.clone();
        List<Seat> before = state.awaiting();
        List<Seat> after = next.awaiting();
        // Indexed, since this runs at every move and an iterator would be allocated.
        for (int i = 0; i < before.size(); i++) {
            Seat seat = before.get(i);
            if (Objects.equals(seat, move.seat())
                    || !after.contains(seat)
                    || !game.question()
                            .apply(state.view(seat))
                            .equals(game.question().apply(next.view(seat)))) {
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
        boolean claim = move.command() != null && game.isClaim().test(move.command());
        return new VersionedState<>(
                now, next, began, claim ? now : lastClaim, move.erased() ? now : lastErasure, draws + move.draws());
    }

    public static <C, E, V> GameState<C, E, V> replay(GameState<C, E, V> from, List<E> events) {
        GameState<C, E, V> state = from;
        for (E event : events) {
            state = state.apply(event);
        }
        return state;
    }

    public int version() {
        return version;
    }

    public GameState<C, E, V> state() {
        return state;
    }

    public int decisionBegan(Seat seat) {
        return decisionBegan[seat.index()];
    }

    public int lastClaim() {
        return lastClaim;
    }

    int lastErasure() {
        return lastErasure;
    }

    public long draws() {
        return draws;
    }
}
