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
 * An immutable snapshot of a whole game of Barbarossa, including every player's secrets. Use it for search and
 * simulation, or in a program that manages game state without a table. {@link Barbarossa#start} returns the first state
 * of a game. States are equal by value.
 *
 * <p><b>Never send a state to a player.</b> Send only the player's {@link #view}, and events that have passed through
 * {@link #redact}.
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
     * Plays the default move for an awaited seat that has run out of time. The move depends on what the game is waiting
     * for:
     *
     * <ul>
     *   <li>A player who is sculpting resigns.
     *   <li>A player who has to move rolls the die.
     *   <li>A maker who has to answer says {@link Reply#DONT_KNOW}.
     *   <li>A maker who has to judge accepts the guess if and only if it {@linkplain Riddle#matches matches}.
     *   <li>Any other player sends {@link BarbarossaCommand.Done}.
     * </ul>
     */
    @Override
    public Step<BarbarossaState, BarbarossaEvent> timeOut(Seat seat, RandomSource random) {
        if (!awaiting().contains(state.board().requireSeat(seat))) {
            return Step.rejected(Rejection.of(isOver() ? Rejection.GAME_OVER : Rejection.NOT_AWAITED));
        }
        return played(Rulebook.timeOut(state, seat, random));
    }

    /**
     * Ends the game with no winner. Makers lose no points for unsolved sculptures. Topics and readings become public,
     * as they do at any other end of the game.
     */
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
