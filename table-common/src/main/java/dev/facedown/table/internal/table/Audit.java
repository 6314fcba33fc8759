package dev.facedown.table.internal.table;

import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.game.GameState;
import dev.facedown.table.internal.history.Move;
import dev.facedown.table.internal.history.VersionedState;
import dev.facedown.table.internal.journal.RecordedMoves;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Plays a save's moves again as {@link MoveProcessor} would, and stops at the first that comes out differently. */
public abstract class Audit<C, E, V> {
    private final RecordedMoves<C, E> recorded;
    private final RandomSource random;
    private long drawsSoFar;

    protected Audit(RecordedMoves<C, E> recorded, RandomSource random) {
        this.recorded = recorded;
        this.random = random;
    }

    // These three are the protected methods of the public class Game.

    protected abstract GameState<C, E, V> setUp();

    protected abstract List<E> opening(RandomSource draws);

    protected abstract Optional<List<E>> replayErased(
            GameState<C, E, V> state, Seat seat, Move<C, E> move, RandomSource draws);

    public final OptionalLong firstDifference() {
        GameState<C, E, V> state = recorded.moves.isEmpty() ? null : afterOpening(recorded.moves.get(0));
        boolean mayLackClaimants = recorded.predatesClaimants;
        int version = 0;
        while (state != null && version < recorded.lastVersion) {
            drawsSoFar += recorded.moves.get(version++).draws();
            if (version == recorded.moves.size()) {
                return OptionalLong.of(version);
            }
            Move<C, E> move = recorded.moves.get(version);
            // Only a release that records claimants writes either, and an older one cannot take the game back.
            mayLackClaimants &= move.claimants().isEmpty() && !move.erased();
            GameState<C, E, V> next = after(state, move);
            state = next == null && mayLackClaimants ? afterUnnamedClaimants(state, move) : next;
        }
        return state == null ? OptionalLong.of(version) : OptionalLong.empty();
    }

    private @Nullable GameState<C, E, V> afterOpening(Move<C, E> move) {
        GameState<C, E, V> setUp;
        try {
            setUp = setUp();
        } catch (RuntimeException forgedPlayersOrRules) {
            return null;
        }
        CountingSource draws = draws();
        return ifAsRecorded(applied(setUp, opening(draws)), move, draws);
    }

    /** Returns the state after a move, or null if the rules and the source give anything else. */
    private @Nullable GameState<C, E, V> after(GameState<C, E, V> state, Move<C, E> move) {
        if (move.erased()) {
            return state;
        } else if (!move.fits(state.players())) {
            return null;
        }
        CountingSource draws = draws();
        List<Seat> claimants = move.claimants();
        boolean won = claimants.isEmpty()
                || (possibleClaimants(state, move).containsAll(claimants)
                        && claimants.get(draws.nextInt(claimants.size())).equals(move.seat()));
        return won ? played(state, move, draws) : null;
    }

    /** An old line does not say who claimed, so it passes if it would with some list of claimants. */
    private @Nullable GameState<C, E, V> afterUnnamedClaimants(GameState<C, E, V> state, Move<C, E> move) {
        if (move.command() == null || !move.fits(state.players())) {
            return null;
        }
        List<Seat> possible = possibleClaimants(state, move);
        int below = possible.indexOf(move.seat());
        int above = possible.size() - 1 - below;
        for (int count = 2; count <= possible.size(); count++) {
            CountingSource draws = draws();
            int place = draws.nextInt(count);
            if (place <= below && count - 1 - place <= above) {
                return played(state, move, draws);
            }
        }
        return null;
    }

    /** A loser's command is not recorded, and may have been any, so this only leaves out seats that are out of play. */
    private List<Seat> possibleClaimants(GameState<C, E, V> state, Move<C, E> move) {
        List<Seat> possible = new ArrayList<>();
        C command = move.command();
        for (int index = 0; index < state.players(); index++) {
            Seat seat = Seat.of(index);
            if (state.isIn(seat)
                    || state.awaiting().contains(seat)
                    || (command != null && state.check(seat, command).isEmpty())) {
                possible.add(seat);
            }
        }
        return possible;
    }

    private @Nullable GameState<C, E, V> played(GameState<C, E, V> state, Move<C, E> move, CountingSource draws) {
        Seat seat = move.seat();
        if (state.isOver()) {
            return null;
        } else if (seat == null) {
            return ifAsRecorded(state.abort(), move, draws);
        }
        Optional<List<E>> erased = replayErased(state, seat, move, draws);
        if (erased.isPresent()) {
            return ifAsRecorded(applied(state, erased.get()), move, draws);
        }
        C command = move.command();
        if (command == null) {
            return ifAsRecorded(state.timeOut(seat, draws), move, draws);
        }
        return ifAsRecorded(state.play(seat, command, draws), move, draws);
    }

    private Step<GameState<C, E, V>, E> applied(GameState<C, E, V> state, List<E> events) {
        return Step.played(VersionedState.replay(state, events), events);
    }

    private <S extends GameState<C, E, V>> @Nullable S ifAsRecorded(
            Step<S, E> step, Move<C, E> move, CountingSource draws) {
        return step instanceof Step.Played<S, E> played
                        && played.events().equals(move.events())
                        && draws.count() == move.draws()
                ? played.state()
                : null;
    }

    private CountingSource draws() {
        return new CountingSource(random, drawsSoFar);
    }
}
