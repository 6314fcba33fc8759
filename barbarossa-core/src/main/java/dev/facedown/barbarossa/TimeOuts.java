package dev.facedown.barbarossa;

import dev.facedown.barbarossa.BarbarossaCommand.Answer;
import dev.facedown.barbarossa.BarbarossaCommand.Done;
import dev.facedown.barbarossa.BarbarossaCommand.Judge;
import dev.facedown.barbarossa.BarbarossaCommand.Resign;
import dev.facedown.barbarossa.BarbarossaCommand.Roll;

/** What the engine plays for an awaited seat that took too long. */
final class TimeOuts {
    private TimeOuts() {}

    static BarbarossaCommand command(Board board, Secrets secrets) {
        return switch (board.phase()) {
            case SCULPTING -> new Resign();
            case MOVING -> new Roll();
            case ANSWERING -> new Answer(Reply.DONT_KNOW);
            case JUDGING -> new Judge(Legality.mustAccept(board, secrets));
            default -> new Done();
        };
    }
}
