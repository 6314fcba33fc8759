package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.BarbarossaEvent.CurseEnded;
import dev.facedown.barbarossa.BarbarossaEvent.PlayerStopped;
import dev.facedown.barbarossa.BarbarossaEvent.StepBegan;
import dev.facedown.barbarossa.BarbarossaEvent.StoneOffered;
import dev.facedown.barbarossa.BarbarossaEvent.StoneSpent;
import dev.facedown.barbarossa.BarbarossaEvent.TargetsRanOut;
import dev.facedown.barbarossa.BarbarossaEvent.TurnBegan;
import dev.facedown.barbarossa.BarbarossaEvent.TurnResumed;
import dev.facedown.barbarossa.internal.state.Board;
import dev.facedown.barbarossa.internal.state.PlayerData;
import dev.facedown.barbarossa.internal.state.Transition;
import dev.facedown.barbarossa.internal.state.TurnState.Cursed;
import dev.facedown.barbarossa.internal.state.TurnState.Moving;
import dev.facedown.barbarossa.internal.state.TurnState.StepOne;
import dev.facedown.table.Seat;

/** Who acts next: the passing of turns, and the curses that interrupt them. */
final class Turns {
    private Turns() {}

    static void curse(Transition move, Seat seat) {
        move.emit(new StoneSpent(seat, move.board().seat(seat).stones() - 1));
    }

    static void done(Transition move, Seat seat) {
        move.emit(new PlayerStopped(seat));
        if (move.board().turnState() instanceof Cursed) {
            end(move);
        } else {
            advance(move);
        }
    }

    /**
     * Goes on after a letter, a no or a verdict: to step 2, to the offer of another stone, or to the end of the turn or
     * curse.
     */
    static void advance(Transition move) {
        Board board = move.board();
        Seat actor = board.actor();
        if (board.turnState() instanceof StepOne) {
            move.emit(new StepBegan(actor, 2));
        } else if (board.turnState() instanceof Cursed && board.seat(actor).stones() > 0 && board.hasTarget(actor)) {
            move.emit(new StoneOffered(actor));
        } else {
            end(move);
        }
    }

    /** Ends the curse if there is one, and otherwise the turn. */
    static void end(Transition move) {
        Board board = move.board();
        if (board.turnState() instanceof Cursed cursed) {
            move.emit(new CurseEnded(cursed.actor()));
            if (!endIfStuck(move)) {
                move.emit(new TurnResumed(cursed.frozen().actor()));
            }
            return;
        }
        PlayerData next = board.seat(board.actor());
        do {
            next = board.seats().get((next.seat().index() + 1) % board.players());
        } while (!next.isIn());
        move.emit(new TurnBegan(next.seat()));
    }

    /** Ends the turn or curse of a player who has resigned, or who needs a target and has none. Moving needs none. */
    static boolean endIfStuck(Transition move) {
        Board board = move.board();
        Seat actor = board.actor();
        if (board.seat(actor).isIn()) {
            if (board.turnState() instanceof Moving || board.hasTarget(actor)) {
                return false;
            }
            move.emit(new TargetsRanOut(actor));
        }
        end(move);
        return true;
    }
}
