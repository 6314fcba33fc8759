package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Done;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Resign;
import dev.facedown.barbarossa.BarbarossaCommand.Roll;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.internal.state.Board;
import dev.facedown.barbarossa.internal.state.Transition;
import dev.facedown.table.Seat;

/** What the engine plays for an awaited seat that took too long. */
final class TimeOuts {
    private TimeOuts() {}

    static BarbarossaCommand command(Transition move, Seat seat) {
        Board board = move.board();
        return switch (board.phase()) {
            case SCULPTING -> new Resign();
            case MOVING -> new Roll();
            case ANSWERING -> new Answer(Reply.DONT_KNOW);
            case JUDGING -> new Judge(Guessing.matches(move, seat));
            default -> new Done();
        };
    }
}
