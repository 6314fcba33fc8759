package dev.facedown.barbarossa.internal.state;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaRules;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The whole game at one moment: the public board, and every seat's secrets. Immutable. */
public final class State {
    private final Board board;
    private final AllSecrets secrets;
    private final boolean playable;

    State(Board board, AllSecrets secrets, boolean playable) {
        this.board = board;
        this.secrets = secrets;
        this.playable = playable;
    }

    /** Returns the state to which the opening events are applied. */
    public static State setUp(int players, BarbarossaRules rules) {
        return new State(Board.setUp(players, rules), AllSecrets.none(players), true);
    }

    public Board board() {
        return board;
    }

    public Secrets secrets(Seat seat) {
        return secrets.of(board.requireSeat(seat));
    }

    AllSecrets secrets() {
        return secrets;
    }

    public List<Seat> awaiting() {
        return playable ? board.awaiting() : List.of();
    }

    public View view(Viewer viewer) {
        Secrets own = requireNonNull(viewer, "viewer") instanceof Seat seat ? secrets(seat) : Secrets.NONE;
        return new View(board, viewer, own);
    }

    /** Returns the state after an event from outside, such as a save's. Unlike the rules' own events, it is checked. */
    public State replay(BarbarossaEvent event) {
        EventChecks.require(this, event);
        Transition move = new Transition(this);
        EventApplier.apply(move, event);
        // Midway through a move the board may be unplayable. It then awaits nobody, so a save ending there is refused.
        return new State(move.board(), move.secrets(), BoardChecks.isPlayable(move.board()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof State that && board.equals(that.board) && secrets.equals(that.secrets);
    }

    @Override
    public int hashCode() {
        return 31 * board.hashCode() + secrets.hashCode();
    }
}
