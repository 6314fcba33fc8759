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
 * A game of Skull at one moment, <b>with every secret</b>, for search, simulation and hosts that keep their own state.
 * Immutable, and equal by value. {@link Skull#start} gives the first.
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
     * Plays uniformly at random from here to the end of the game, and returns how it ended. This is for search: it runs
     * the same rules as {@link #play}, but keeps no events and makes no states. This state does not change, so several
     * threads may play it out at once, each with its own source. It plays with every secret, so a fair bot calls it on
     * states from {@code SkullSampler}.
     *
     * <p>The outcome and the draws are exactly those of stepping. Until the game is over, the lowest awaited seat plays
     * {@code legal.get(random.nextInt(legal.size()))}, where {@code legal} is its view's
     * {@link SkullView#legalCommands()}; that number is drawn even if there is only one command. Then the command makes
     * its own draw, if it causes a blind loss. A game that is already over gives its outcome, and draws nothing.
     *
     * @throws IllegalStateException if the source gives a number out of range, or if only some of a move's events have
     *     been {@linkplain #apply applied}, so that nobody is awaited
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
