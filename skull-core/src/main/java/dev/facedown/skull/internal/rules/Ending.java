package dev.facedown.skull.internal.rules;

import dev.facedown.skull.SkullEvent.GameEnded;
import dev.facedown.skull.internal.state.Board;
import dev.facedown.skull.internal.state.Transition;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.Comparator;

/** The end of the game, and the placings. */
final class Ending {

    /** Worth more than any number of discs. */
    private static final int SUCCESS = 10;

    /** Worth more than going out last. */
    private static final int STILL_IN = 100;

    private Ending() {}

    static void end(Transition move, String reason) {
        Board board = move.board();
        int[] merits = new int[board.players()];
        for (int seat = 0; seat < merits.length; seat++) {
            merits[seat] = merit(board, Seat.of(seat));
        }
        Comparator<Seat> bestFirst = (one, other) -> merits[other.index()] - merits[one.index()];
        move.emit(new GameEnded(Outcome.ranked(reason, board.players(), bestFirst)));
    }

    /** Those who are in rank by successes and then discs. Below them come those who are out, the last to go first. */
    private static int merit(Board board, Seat seat) {
        return board.isIn(seat) ? STILL_IN + SUCCESS * board.wins(seat) + board.discs(seat) : board.exit(seat);
    }
}
