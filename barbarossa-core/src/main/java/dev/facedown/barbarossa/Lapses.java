package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.BarbarossaEvent.GuessLapsed;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionLapsed;
import dev.facedown.barbarossa.Inquiry.Asked;
import dev.facedown.barbarossa.Inquiry.Waiting;
import dev.facedown.barbarossa.Situation.Cursed;
import dev.facedown.table.Seat;

/** Closes waiting questions and guesses that can get no reply, in a curse and in the turn alike. */
final class Lapses {
    private Lapses() {}

    /** Those whose sculpture has left the stage, or whose sender has resigned. */
    static void ofAbsent(Draft draft) {
        sweep(draft, false);
    }

    static void ofAll(Draft draft) {
        sweep(draft, true);
    }

    private static void sweep(Draft draft, boolean all) {
        Situation now = draft.situation();
        lapse(draft, now, all);
        if (now instanceof Cursed cursed) {
            lapse(draft, cursed.frozen(), all);
        }
    }

    private static void lapse(Draft draft, Situation going, boolean all) {
        if (going.inquiry() instanceof Waiting waiting && (all || draft.board().isForlorn(going))) {
            Seat sender = requireNonNull(going.actor());
            draft.emit(
                    waiting instanceof Asked
                            ? new QuestionLapsed(sender, waiting.sculpture())
                            : new GuessLapsed(sender, waiting.sculpture()));
        }
    }
}
