package dev.facedown.skull;

import dev.facedown.skull.SkullEvent.GameEnded;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.Comparator;

/** Placings: those still in, by successes and then discs; then those who are out, the last to go first. */
final class Ending {
    static final String SUCCESSES = "successes";

    private Ending() {}

    static void end(Draft draft, String reason) {
        Board board = draft.board;
        Comparator<Seat> bestFirst = (one, other) -> merit(board, other.index()) - merit(board, one.index());
        draft.add(new GameEnded(Outcome.ranked(reason, board.players, bestFirst)));
    }

    private static int merit(Board board, int seat) {
        return board.isIn(seat)
                ? board.wins(seat) * (Board.DISCS_EACH + 1) + board.discs(seat)
                : board.exit(seat) - board.players;
    }
}
