package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.internal.rules.Legality;
import dev.facedown.barbarossa.internal.rules.Rulebook;
import dev.facedown.barbarossa.internal.state.Redaction;
import dev.facedown.barbarossa.internal.state.State;
import dev.facedown.barbarossa.internal.state.Transition;
import dev.facedown.table.Outcome;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game of Barbarossa at one moment, with every secret: the pure layer, for search, simulation and hosts that keep
 * their own state. Immutable, and equal by value. Show players only {@link #view} and {@link #redact}ed events.
 */
public final class BarbarossaState implements GameState<BarbarossaCommand, BarbarossaEvent, BarbarossaView> {
    /** Gson and Moshi refuse a class with such a field. It comes first, so that they write nothing. */
    @SuppressWarnings("unused")
    private final Class<?> notForReflection = BarbarossaState.class;

    private final State state;

    BarbarossaState(State state) {
        this.state = state;
    }

    static Step.Played<BarbarossaState, BarbarossaEvent> played(Transition move) {
        return Step.played(new BarbarossaState(move.state()), move.events());
    }

    @Override
    public int players() {
        return state.board().players();
    }

    @Override
    public List<Seat> awaiting() {
        return state.awaiting();
    }

    @Override
    public Optional<Outcome> outcome() {
        return state.board().outcome();
    }

    @Override
    public boolean isIn(Seat seat) {
        return state.board().seat(state.board().requireSeat(seat)).isIn();
    }

    @Override
    public BarbarossaView view(Viewer viewer) {
        return new BarbarossaView(state.view(viewer));
    }

    @Override
    public Optional<Rejection> check(Seat seat, BarbarossaCommand command) {
        return view(seat).check(command);
    }

    @Override
    public Step<BarbarossaState, BarbarossaEvent> play(Seat seat, BarbarossaCommand command, RandomSource random) {
        requireNonNull(random, "random");
        Rejection rejection = Legality.check(state.board(), seat, state.secrets(seat), command);
        return rejection != null
                ? Step.rejected(rejection)
                : played(Rulebook.play(state, seat, command, random, Riddle::new));
    }

    /**
     * A seat that times out resigns if it is sculpting, rolls if it is moving, answers {@link Reply#DONT_KNOW} to a
     * question, accepts a guess only if it matches, and otherwise plays {@link BarbarossaCommand.Done}.
     */
    @Override
    public Step<BarbarossaState, BarbarossaEvent> timeOut(Seat seat, RandomSource random) {
        if (!awaiting().contains(state.board().requireSeat(seat))) {
            return Step.rejected(Rejection.of(isOver() ? Rejection.GAME_OVER : Rejection.NOT_AWAITED));
        }
        return played(Rulebook.timeOut(state, seat, random));
    }

    /** Makers pay nothing for unsolved sculptures, but topics and readings become public, as at any other end. */
    @Override
    public Step<BarbarossaState, BarbarossaEvent> abort() {
        return isOver() ? Step.rejected(Rejection.of(Rejection.GAME_OVER)) : played(Rulebook.abort(state));
    }

    @Override
    public BarbarossaState apply(BarbarossaEvent event) {
        return new BarbarossaState(state.replay(requireNonNull(event, "event")));
    }

    @Override
    public BarbarossaEvent redact(BarbarossaEvent event, Viewer viewer) {
        if (requireNonNull(viewer, "viewer") instanceof Seat seat) {
            state.board().requireSeat(seat);
        }
        return Redaction.redact(requireNonNull(event, "event"), viewer);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BarbarossaState that && state.equals(that.state);
    }

    @Override
    public int hashCode() {
        return state.hashCode();
    }

    @Override
    public String toString() {
        return "BarbarossaState[" + state.board() + "]";
    }
}
