package dev.facedown.barbarossa;

import dev.facedown.barbarossa.BarbarossaEvent.CurseEnded;
import dev.facedown.barbarossa.BarbarossaEvent.PlayerStopped;
import dev.facedown.barbarossa.BarbarossaEvent.StepBegan;
import dev.facedown.barbarossa.BarbarossaEvent.StoneOffered;
import dev.facedown.barbarossa.BarbarossaEvent.StoneSpent;
import dev.facedown.barbarossa.BarbarossaEvent.TargetsRanOut;
import dev.facedown.barbarossa.BarbarossaEvent.TurnBegan;
import dev.facedown.barbarossa.BarbarossaEvent.TurnResumed;
import dev.facedown.barbarossa.Situation.Cursed;
import dev.facedown.barbarossa.Situation.Moving;
import dev.facedown.barbarossa.Situation.StepOne;
import dev.facedown.table.Seat;

/** Whose go comes next: the passing of turns, and the curses that interrupt them. */
final class Turns {
    private Turns() {}

    static void curse(Draft draft, Seat seat) {
        draft.emit(new StoneSpent(seat, draft.board().seat(seat).stones() - 1));
    }

    static void done(Draft draft, Seat seat) {
        draft.emit(new PlayerStopped(seat));
        if (draft.situation() instanceof Cursed) {
            end(draft);
        } else {
            advance(draft);
        }
    }

    /** Goes on after a letter, a no or a verdict: to step 2, to the offer of another stone, or to the next go. */
    static void advance(Draft draft) {
        Board board = draft.board();
        Seat actor = board.actor();
        if (board.situation() instanceof StepOne) {
            draft.emit(new StepBegan(actor, 2));
        } else if (board.situation() instanceof Cursed && board.seat(actor).stones() > 0 && board.hasTarget(actor)) {
            draft.emit(new StoneOffered(actor));
        } else {
            end(draft);
        }
    }

    /** Ends the curse if there is one, and otherwise the turn. */
    static void end(Draft draft) {
        Board board = draft.board();
        if (board.situation() instanceof Cursed cursed) {
            draft.emit(new CurseEnded(cursed.actor()));
            if (!endIfStuck(draft)) {
                draft.emit(new TurnResumed(cursed.frozen().actor()));
            }
            return;
        }
        Standing next = board.seat(board.actor());
        do {
            next = board.seats().get((next.seat().index() + 1) % board.players());
        } while (!next.isIn());
        draft.emit(new TurnBegan(next.seat()));
    }

    /** Ends the turn or curse of a player who has resigned, or who needs a target and has none. Moving needs none. */
    static boolean endIfStuck(Draft draft) {
        Board board = draft.board();
        Seat actor = board.actor();
        if (board.seat(actor).isIn()) {
            if (board.situation() instanceof Moving || board.hasTarget(actor)) {
                return false;
            }
            draft.emit(new TargetsRanOut(actor));
        }
        end(draft);
        return true;
    }
}
