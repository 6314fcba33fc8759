package dev.facedown.barbarossa;

import dev.facedown.barbarossa.BarbarossaEvent.Cause;
import dev.facedown.barbarossa.BarbarossaEvent.ScoreChanged;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureSettled;
import dev.facedown.table.Seat;

/** Points on the score track, which stops at the floor and at the goal. */
final class Scoring {
    private Scoring() {}

    static void give(Draft draft, Seat seat, int points, Cause cause) {
        draft.emit(new ScoreChanged(seat, points, scoreAfter(draft.board(), seat, points), cause));
    }

    /** Makers pay for what is still on the stage. Those who resigned have nothing there. */
    static void settle(Draft draft) {
        for (Sculpture sculpture : draft.board().sculptures()) {
            if (sculpture.isOnStage()) {
                int pegs = sculpture.pegs().size();
                int penalty = draft.board().rules().unsolvedPenalties().get(pegs);
                int score = scoreAfter(draft.board(), sculpture.maker(), -penalty);
                draft.emit(new SculptureSettled(sculpture.maker(), sculpture.number(), pegs, penalty, score));
            }
        }
    }

    private static int scoreAfter(Board board, Seat seat, long points) {
        long score = board.seat(seat).score() + points;
        return (int) Math.max(board.rules().floor(), Math.min(board.rules().goal(), score));
    }
}
