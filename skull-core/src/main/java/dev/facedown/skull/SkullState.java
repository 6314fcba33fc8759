package dev.facedown.skull;

import static java.util.Objects.requireNonNull;

import dev.facedown.skull.internal.rules.Legality;
import dev.facedown.skull.internal.rules.Rulebook;
import dev.facedown.skull.internal.state.Redaction;
import dev.facedown.skull.internal.state.State;
import dev.facedown.skull.internal.state.Transition;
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
 * An immutable snapshot of a whole game of Skull, including every player's secrets. Use it for search and simulation,
 * or in a program that manages game state without a table. {@link Skull#start} returns the first state of a game.
 * States are equal by value.
 *
 * <p><b>Never send a state to a player.</b> Send only the player's {@link #view}, and events that have passed through
 * {@link #redact}.
 */
public final class SkullState implements GameState<SkullCommand, SkullEvent, SkullView> {
    /** Gson and Moshi refuse a class with such a field. It comes first, so that they write nothing. */
    @SuppressWarnings("unused")
    private final Class<?> notForReflection = SkullState.class;

    private final State state;

    SkullState(State state) {
        this.state = state;
    }

    static Step.Played<SkullState, SkullEvent> played(Transition move) {
        return Step.played(new SkullState(move.state()), move.events());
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
    public boolean isOver() {
        return state.board().isOver();
    }

    @Override
    public boolean isIn(Seat seat) {
        return state.board().isIn(state.board().requireSeat(seat));
    }

    @Override
    public SkullView view(Viewer viewer) {
        return new SkullView(state.view(viewer));
    }

    @Override
    public Optional<Rejection> check(Seat seat, SkullCommand command) {
        return view(seat).check(command);
    }

    @Override
    public Step<SkullState, SkullEvent> play(Seat seat, SkullCommand command, RandomSource random) {
        Rejection rejection = Legality.check(state.board(), seat, state.secrets(seat), command);
        return rejection != null ? Step.rejected(rejection) : played(Rulebook.play(state, seat, command, random));
    }

    @Override
    public Step<SkullState, SkullEvent> timeOut(Seat seat, RandomSource random) {
        if (!awaiting().contains(state.board().requireSeat(seat))) {
            return Step.rejected(Rejection.of(isOver() ? Rejection.GAME_OVER : Rejection.NOT_AWAITED));
        }
        return played(Rulebook.timeOut(state, seat, random));
    }

    @Override
    public Step<SkullState, SkullEvent> abort() {
        return isOver() ? Step.rejected(Rejection.of(Rejection.GAME_OVER)) : played(Rulebook.abort(state));
    }

    /**
     * Plays random legal moves from this state to the end of the game, and returns the outcome. This method is for
     * search, such as Monte Carlo tree search. It runs the same rules as {@link #play}, but is faster because it
     * creates no events and no intermediate states. No player resigns or times out.
     *
     * <p>This state does not change. Several threads may play out the same state at once, if each thread has its own
     * random source.
     *
     * <p>A state holds every secret. A fair bot should therefore play out only the states that
     * {@link dev.facedown.skull.bot.SkullSampler} draws from the bot's own view.
     *
     * <p>The outcome and the random draws are exactly those of calling {@code play} in a loop. In each step, the
     * awaited seat with the lowest index plays {@code legal.get(random.nextInt(legal.size()))}, where {@code legal} is
     * that seat's {@link SkullView#legalCommands()}. The number is drawn even if only one command is legal. If the
     * command causes a blind loss, the draw for the loss comes next. If the game is already over, this method returns
     * the outcome and draws nothing.
     *
     * @throws IllegalStateException if the random source returns a number out of range, or if no seat is awaited
     *     because only some of a move's events have been {@linkplain #apply applied}
     */
    public Outcome playOut(RandomSource random) {
        return Rulebook.playOut(state, random);
    }

    @Override
    public SkullState apply(SkullEvent event) {
        return new SkullState(state.replay(requireNonNull(event, "event")));
    }

    @Override
    public SkullEvent redact(SkullEvent event, Viewer viewer) {
        if (requireNonNull(viewer, "viewer") instanceof Seat seat) {
            state.board().requireSeat(seat);
        }
        return Redaction.redact(requireNonNull(event, "event"), viewer);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SkullState that && state.equals(that.state);
    }

    @Override
    public int hashCode() {
        return state.hashCode();
    }

    @Override
    public String toString() {
        return "SkullState[" + state.board() + "]";
    }
}
