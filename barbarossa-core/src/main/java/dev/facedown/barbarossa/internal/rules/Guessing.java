package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.BarbarossaCommand.Guess;
import dev.facedown.barbarossa.BarbarossaEvent.Cause;
import dev.facedown.barbarossa.BarbarossaEvent.GuessJudged;
import dev.facedown.barbarossa.BarbarossaEvent.GuessMade;
import dev.facedown.barbarossa.BarbarossaEvent.PegPlaced;
import dev.facedown.barbarossa.BarbarossaEvent.SculptureLeft;
import dev.facedown.barbarossa.BarbarossaRules.Judging;
import dev.facedown.barbarossa.internal.state.Board;
import dev.facedown.barbarossa.internal.state.SculptureData;
import dev.facedown.barbarossa.internal.state.Transition;
import dev.facedown.table.Seat;
import java.util.Optional;

/** A guess, its verdict, and the peg that a right one earns. */
final class Guessing {
    private Guessing() {}

    static void guess(Transition move, Seat guesser, Guess guess) {
        Seat maker = move.board().makerOf(guess.sculpture());
        move.emit(new GuessMade(guesser, maker, guess.sculpture(), Optional.of(PlayerText.trimmed(guess.text()))));
        if (move.board().rules().judging() == Judging.AUTOMATIC) {
            judge(move, maker, matches(move, maker));
        }
    }

    /** Returns the engine's own verdict on the waiting guess, for automatic judging and for a maker's time-out. */
    static boolean matches(Transition move, Seat maker) {
        return move.view(maker).secrets().waitingGuessMatches(move.board().waitingSculpture());
    }

    static void judge(Transition move, Seat maker, boolean correct) {
        Seat guesser = move.board().actor();
        int sculpture = move.board().waitingSculpture();
        move.emit(new GuessJudged(guesser, maker, sculpture, correct));
        if (correct) {
            placePeg(move, guesser, sculpture);
        }
        if (!Ending.endIfDue(move)) {
            Turns.advance(move);
        }
    }

    private static void placePeg(Transition move, Seat guesser, int number) {
        Board before = move.board();
        int pegsIn = before.sculpture(number).pegs().size();
        move.emit(new PegPlaced(guesser, number, before.pegsUsed() + 1));
        Scoring.give(move, guesser, before.rules().guessPoints().get(pegsIn), Cause.GUESS);
        Scoring.give(move, before.makerOf(number), before.pegTable().get(before.pegsUsed()), Cause.PEG);
        if (pegsIn + 1 == SculptureData.MAX_PEGS) {
            move.emit(new SculptureLeft(number));
            Lapses.closeOrphaned(move);
        }
    }
}
