package dev.facedown.skull.internal.rules;

import dev.facedown.skull.SkullEvent.GameEnded;
import dev.facedown.skull.internal.state.Board;
import dev.facedown.skull.internal.state.Transition;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.Comparator;

/** The end of the game, and the placings. */
final class Ending {

    private Ending() {}

    static void end(Transition move, String reason) {
        Board board = move.board();
        Comparator<Seat> bestFirst = (one, other) -> -compare(board, one, other);
        move.emit(new GameEnded(Outcome.ranked(reason, board.players(), bestFirst)));
    }

    /** Those who are in rank by successes and then discs. Below them come those who are out, the last to go first. */
    private static int compare(Board board, Seat one, Seat other) {
        if (board.isIn(one) != board.isIn(other)) {
            return board.isIn(one) ? 1 : -1;
        } else if (!board.isIn(one)) {
            return Integer.compare(board.exit(one), board.exit(other));
        }
        int bySuccesses = Integer.compare(board.wins(one), board.wins(other));
        return bySuccesses != 0 ? bySuccesses : Integer.compare(board.discs(one), board.discs(other));
    }
}
