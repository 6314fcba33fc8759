package dev.facedown.barbarossa;

import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.AskLetter;
import dev.facedown.barbarossa.BarbarossaEvent.LetterGiven;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAnswered;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAsked;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionDisallowed;
import dev.facedown.table.Seat;
import java.util.Optional;

/** Finding out what a sculpture is: letters of its reading, and yes/no questions to its maker. */
final class Asking {
    private Asking() {}

    static void askLetter(Draft draft, Seat asker, AskLetter ask) {
        Letter letter = Letter.at(draft.riddle(ask.sculpture()).letters(), ask.position(), ask.from());
        Seat maker = draft.board().makerOf(ask.sculpture());
        draft.emit(new LetterGiven(asker, maker, ask.sculpture(), ask.position(), ask.from(), Optional.of(letter)));
        Turns.advance(draft);
    }

    /** The question is never compared with a secret, since a refusal would be its answer. */
    static void ask(Draft draft, Seat asker, Ask ask) {
        Seat maker = draft.board().makerOf(ask.sculpture());
        draft.emit(new QuestionAsked(asker, maker, ask.sculpture(), Typed.question(ask.text())));
    }

    static void answer(Draft draft, Seat maker, Reply answer) {
        draft.emit(
                new QuestionAnswered(draft.board().actor(), maker, draft.board().waitingOn(), answer));
        if (answer.isNo()) {
            Turns.advance(draft);
        }
    }

    static void disallow(Draft draft, Seat maker) {
        draft.emit(new QuestionDisallowed(
                draft.board().actor(), maker, draft.board().waitingOn()));
    }
}
