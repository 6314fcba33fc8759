package dev.facedown.skull.internal.state;

import static java.util.Objects.requireNonNull;

import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The whole game at one moment: the public board, and every seat's secrets. Immutable. */
public final class State {

    private final Board board;
    private final long secrets;

    State(Board board, long secrets) {
        this.board = board;
        this.secrets = secrets;
    }

    /** Returns the state to which the opening events are applied. */
    public static State setUp(int players, SkullRules rules) {
        return new State(Board.setUp(players, rules), AllSecrets.IN_HAND);
    }

    public Board board() {
        return board;
    }

    public Secrets secrets(Seat seat) {
        return AllSecrets.get(secrets, board.requireSeat(seat));
    }

    long secrets() {
        return secrets;
    }

    public List<Seat> awaiting() {
        return board.awaiting();
    }

    public View view(Viewer viewer) {
        Secrets own = requireNonNull(viewer, "viewer") instanceof Seat seat ? secrets(seat) : Secrets.IN_HAND;
        return new View(board, viewer, own);
    }

    /** Returns the state after an event from outside, such as a save's. Unlike the rules' own events, it is checked. */
    public State replay(SkullEvent event) {
        EventChecks.require(this, event);
        Transition move = new Transition(this);
        EventApplier.apply(move, event);
        // Midway through a move the board may be unplayable. It then awaits nobody, so a save ending there is refused.
        if (!BoardChecks.isPlayable(move.board())) {
            move.board().awaitNobody();
        }
        return move.state();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof State that && secrets == that.secrets && board.equals(that.board);
    }

    @Override
    public int hashCode() {
        return 31 * board.hashCode() + Long.hashCode(secrets);
    }
}
