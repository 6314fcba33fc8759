package dev.facedown.barbarossa;

import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaEvent.Cause;
import dev.facedown.barbarossa.BarbarossaEvent.GuessJudged;
import dev.facedown.barbarossa.BarbarossaEvent.GuessMade;
import dev.facedown.barbarossa.BarbarossaEvent.PegPlaced;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureLeft;
import dev.facedown.barbarossa.BarbarossaRules.Judging;
import dev.facedown.table.Seat;
import java.util.Optional;

/** A guess, its verdict, and the peg that a right one earns. */
final class Guessing {
    private Guessing() {}

    static void guess(Draft draft, Seat guesser, Guess guess) {
        Seat maker = draft.board().makerOf(guess.sculpture());
        draft.emit(new GuessMade(guesser, maker, guess.sculpture(), Optional.of(Typed.trimmed(guess.text()))));
        if (draft.board().rules().judging() == Judging.AUTOMATIC) {
            judge(draft, maker, Legality.mustAccept(draft.board(), draft.secrets(maker)));
        }
    }

    static void judge(Draft draft, Seat maker, boolean correct) {
        Seat guesser = draft.board().actor();
        int sculpture = draft.board().waitingOn();
        draft.emit(new GuessJudged(guesser, maker, sculpture, correct));
        if (correct) {
            placePeg(draft, guesser, sculpture);
        }
        if (!Ending.endIfDue(draft)) {
            Turns.advance(draft);
        }
    }

    private static void placePeg(Draft draft, Seat guesser, int number) {
        Board before = draft.board();
        int pegsIn = before.sculpture(number).pegs().size();
        draft.emit(new PegPlaced(guesser, number, before.pegsUsed() + 1));
        Scoring.give(draft, guesser, before.rules().guessPoints().get(pegsIn), Cause.GUESS);
        Scoring.give(draft, before.makerOf(number), before.pegTable().get(before.pegsUsed()), Cause.PEG);
        if (pegsIn + 1 == Sculpture.MAX_PEGS) {
            draft.emit(new SculptureLeft(number));
            Lapses.ofAbsent(draft);
        }
    }
}
