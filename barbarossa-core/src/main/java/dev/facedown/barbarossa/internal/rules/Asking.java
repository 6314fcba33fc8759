package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.BarbarossaCommand.Ask;
import dev.facedown.barbarossa.BarbarossaCommand.AskLetter;
import dev.facedown.barbarossa.BarbarossaEvent.LetterGiven;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAnswered;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionAsked;
import dev.facedown.barbarossa.BarbarossaEvent.QuestionDisallowed;
import dev.facedown.barbarossa.Letter;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.internal.state.Transition;
import dev.facedown.table.Seat;
import java.util.Optional;

/** Finding out what a sculpture is: letters of its reading, and yes/no questions to its maker. */
final class Asking {
    private Asking() {}

    static void askLetter(Transition move, Seat asker, AskLetter ask) {
        Letter letter = Letter.at(move.riddle(ask.sculpture()).letters(), ask.position(), ask.from());
        Seat maker = move.board().makerOf(ask.sculpture());
        move.emit(new LetterGiven(asker, maker, ask.sculpture(), ask.position(), ask.from(), Optional.of(letter)));
        Turns.advance(move);
    }

    /** The question is never compared with a secret, since rejecting it for a match would give that secret away. */
    static void ask(Transition move, Seat asker, Ask ask) {
        Seat maker = move.board().makerOf(ask.sculpture());
        move.emit(new QuestionAsked(asker, maker, ask.sculpture(), PlayerText.question(ask.text())));
    }

    static void answer(Transition move, Seat maker, Reply answer) {
        move.emit(new QuestionAnswered(move.board().actor(), maker, move.board().waitingSculpture(), answer));
        if (answer.isNo()) {
            Turns.advance(move);
        }
    }

    static void disallow(Transition move, Seat maker) {
        move.emit(
                new QuestionDisallowed(move.board().actor(), maker, move.board().waitingSculpture()));
    }
}
