package dev.facedown.barbarossa;

import dev.facedown.barbarossa.BarbarossaEvent.GameEnded;
import dev.facedown.barbarossa.BarbarossaEvent.TopicRevealed;
import dev.facedown.barbarossa.Situation.Unbegun;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** When the game ends, and what follows: the settlement, the reveal and the placings. */
final class Ending {
    static final String GOAL = "goal";
    static final String LAST_PEG = "lastPeg";
    static final String NOTHING_TO_SOLVE = "nothingToSolve";

    /** By score, and then those who resigned, the last to go first. */
    private static final Comparator<Standing> WORST_FIRST = Comparator.comparing(Standing::isIn)
            .thenComparingInt(player -> player.isIn() ? player.score() : player.exit());

    private Ending() {}

    /** To be called once all the points of a peg or a dragon are given. Returns whether the game ended. */
    static boolean endIfDue(Draft draft) {
        String reason = reason(draft.board());
        if (reason != null) {
            Lapses.ofAll(draft);
            Scoring.settle(draft);
            close(draft, reason);
        }
        return reason != null;
    }

    /** An aborted game has no settlement, as nobody wins it. */
    static void abort(Draft draft) {
        Lapses.ofAll(draft);
        close(draft, Outcome.ABORTED);
    }

    private static @Nullable String reason(Board board) {
        boolean solvable = board.situation() instanceof Unbegun;
        for (Standing player : board.seats()) {
            if (player.score() == board.rules().goal()) {
                return GOAL;
            }
            solvable = solvable || (player.isIn() && board.hasTarget(player.seat()));
        }
        if (board.pegsUsed() == board.pegTable().size()) {
            return LAST_PEG;
        } else if (board.playersIn() == 1) {
            return Outcome.LAST_PLAYER;
        }
        return solvable ? null : NOTHING_TO_SOLVE;
    }

    private static void close(Draft draft, String reason) {
        Board board = draft.board();
        for (Sculpture sculpture : board.sculptures()) {
            Riddle riddle = draft.riddle(sculpture.number());
            draft.emit(new TopicRevealed(sculpture.maker(), sculpture.number(), riddle.topic(), riddle.reading()));
        }
        Comparator<Seat> bestFirst = Comparator.comparing(board::seat, WORST_FIRST.reversed());
        draft.emit(new GameEnded(Outcome.ranked(reason, board.players(), bestFirst)));
    }
}
