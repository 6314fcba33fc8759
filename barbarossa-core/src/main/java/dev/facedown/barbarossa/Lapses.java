package dev.facedown.barbarossa;

import dev.facedown.barbarossa.BarbarossaEvent.GuessLapsed;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionLapsed;
import dev.facedown.barbarossa.Inquiry.Asked;
import dev.facedown.barbarossa.Inquiry.Guessed;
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
        Board board = draft.board();
        Seat sender = going.actor();
        if (sender == null) {
            return;
        }
        boolean due = all || !board.seat(sender).isIn();
        if (going.inquiry() instanceof Asked question
                && (due || !board.sculpture(question.sculpture()).isOnStage())) {
            draft.emit(new QuestionLapsed(sender, question.sculpture()));
        } else if (going.inquiry() instanceof Guessed guess
                && (due || !board.sculpture(guess.sculpture()).isOnStage())) {
            draft.emit(new GuessLapsed(sender, guess.sculpture()));
        }
    }
}
