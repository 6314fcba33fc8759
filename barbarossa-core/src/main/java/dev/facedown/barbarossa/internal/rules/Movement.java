package dev.facedown.barbarossa.internal.rules;

import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaEvent.Cause;
import dev.facedown.barbarossa.BarbarossaEvent.DieRolled;
import dev.facedown.barbarossa.BarbarossaEvent.GemGained;
import dev.facedown.barbarossa.BarbarossaEvent.GemsSpent;
import dev.facedown.barbarossa.BarbarossaEvent.LetterOffered;
import dev.facedown.barbarossa.BarbarossaEvent.PawnMoved;
import dev.facedown.barbarossa.BarbarossaEvent.StepBegan;
import dev.facedown.barbarossa.BarbarossaEvent.TargetsRanOut;
import dev.facedown.barbarossa.Tile;
import dev.facedown.barbarossa.internal.state.Board;
import dev.facedown.barbarossa.internal.state.PlayerData;
import dev.facedown.barbarossa.internal.state.Transition;
import dev.facedown.table.Seat;
import java.util.List;

/** The start of a turn: the pawn moves by the die or by gems, and the tile that it stops on acts. */
final class Movement {
    private Movement() {}

    static void roll(Transition move, Seat seat) {
        int pips = 1 + move.draw(Board.DIE_FACES);
        move.emit(new DieRolled(seat, pips));
        movePawn(move, seat, pips);
    }

    static void spendGems(Transition move, Seat seat, int count) {
        move.emit(new GemsSpent(seat, count));
        movePawn(move, seat, count);
    }

    private static void movePawn(Transition move, Seat seat, int steps) {
        List<Tile> ring = move.board().rules().ring();
        int index = (move.board().seat(seat).tile() - 1 + steps % ring.size()) % ring.size();
        Tile tile = ring.get(index);
        move.emit(new PawnMoved(seat, steps, index + 1, tile));
        switch (tile) {
            case QUESTION -> offer(move, seat, new StepBegan(seat, 1));
            case DWARF -> offer(move, seat, new LetterOffered(seat));
            case GEM -> gainGem(move, seat);
            case DRAGON -> favourOthers(move, seat, 1, Cause.DRAGON);
            case GHOST -> favourOthers(move, seat, 2, Cause.GHOST);
        }
    }

    private static void offer(Transition move, Seat seat, BarbarossaEvent offer) {
        if (move.board().hasTarget(seat)) {
            move.emit(offer);
        } else {
            move.emit(new TargetsRanOut(seat));
            Turns.end(move);
        }
    }

    private static void gainGem(Transition move, Seat seat) {
        int gems = move.board().seat(seat).gems();
        if (gems < move.board().rules().maxGems()) {
            move.emit(new GemGained(seat, gems + 1));
        }
        Turns.end(move);
    }

    private static void favourOthers(Transition move, Seat seat, int points, Cause cause) {
        for (PlayerData other : move.board().seats()) {
            if (other.isIn() && !other.seat().equals(seat)) {
                Scoring.give(move, other.seat(), points, cause);
            }
        }
        if (!Ending.endIfDue(move)) {
            Turns.end(move);
        }
    }
}
