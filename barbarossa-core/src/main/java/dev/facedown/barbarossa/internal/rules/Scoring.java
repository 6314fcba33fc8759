package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.BarbarossaEvent.Cause;
import dev.facedown.barbarossa.BarbarossaEvent.ScoreChanged;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureSettled;
import dev.facedown.barbarossa.internal.state.Board;
import dev.facedown.barbarossa.internal.state.SculptureData;
import dev.facedown.barbarossa.internal.state.Transition;
import dev.facedown.table.Seat;

/** Points on the score track, which stops at the floor and at the goal. */
final class Scoring {
    private Scoring() {}

    static void give(Transition move, Seat seat, int points, Cause cause) {
        move.emit(new ScoreChanged(seat, points, scoreAfter(move.board(), seat, points), cause));
    }

    /** Makers pay for what is still on the stage. Those who resigned have nothing there. */
    static void settle(Transition move) {
        for (SculptureData sculpture : move.board().sculptures()) {
            if (sculpture.isOnStage()) {
                int pegs = sculpture.pegs().size();
                int penalty = move.board().rules().unsolvedPenalties().get(pegs);
                int score = scoreAfter(move.board(), sculpture.maker(), -penalty);
                move.emit(new SculptureSettled(sculpture.maker(), sculpture.number(), pegs, penalty, score));
            }
        }
    }

    private static int scoreAfter(Board board, Seat seat, long points) {
        long score = board.seat(seat).score() + points;
        return (int) Math.max(board.rules().floor(), Math.min(board.rules().goal(), score));
    }
}
