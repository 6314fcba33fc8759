package dev.facedown.barbarossa;

import dev.facedown.barbarossa.BarbarossaEvent.Cause;
import dev.facedown.barbarossa.BarbarossaEvent.DieRolled;
import dev.facedown.barbarossa.BarbarossaEvent.GemGained;
import dev.facedown.barbarossa.BarbarossaEvent.GemsSpent;
import dev.facedown.barbarossa.BarbarossaEvent.LetterOffered;
import dev.facedown.barbarossa.BarbarossaEvent.PawnMoved;
import dev.facedown.barbarossa.BarbarossaEvent.StepBegan;
import dev.facedown.barbarossa.BarbarossaEvent.TargetsRanOut;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.List;

/** The start of a turn: the pawn moves by the die or by gems, and the tile that it stops on acts. */
final class Movement {
    static final int DIE = 6;

    private Movement() {}

    static void roll(Draft draft, Seat seat, RandomSource random) {
        int pips = 1 + RandomSource.checked(random).nextInt(DIE);
        draft.emit(new DieRolled(seat, pips));
        move(draft, seat, pips);
    }

    static void spendGems(Draft draft, Seat seat, int count) {
        draft.emit(new GemsSpent(seat, count));
        move(draft, seat, count);
    }

    private static void move(Draft draft, Seat seat, int steps) {
        List<Tile> ring = draft.board().rules().ring();
        int index = (draft.board().seat(seat).tile() - 1 + steps % ring.size()) % ring.size();
        Tile tile = ring.get(index);
        draft.emit(new PawnMoved(seat, steps, index + 1, tile));
        switch (tile) {
            case QUESTION -> offer(draft, seat, new StepBegan(seat, 1));
            case DWARF -> offer(draft, seat, new LetterOffered(seat));
            case GEM -> gainGem(draft, seat);
            case DRAGON -> favourOthers(draft, seat, 1, Cause.DRAGON);
            case GHOST -> favourOthers(draft, seat, 2, Cause.GHOST);
        }
    }

    private static void offer(Draft draft, Seat seat, BarbarossaEvent offer) {
        if (draft.board().hasTarget(seat)) {
            draft.emit(offer);
        } else {
            draft.emit(new TargetsRanOut(seat));
            Turns.end(draft);
        }
    }

    private static void gainGem(Draft draft, Seat seat) {
        int gems = draft.board().seat(seat).gems();
        if (gems < draft.board().rules().maxGems()) {
            draft.emit(new GemGained(seat, gems + 1));
        }
        Turns.end(draft);
    }

    private static void favourOthers(Draft draft, Seat seat, int points, Cause cause) {
        for (Standing other : draft.board().seats()) {
            if (other.isIn() && !other.seat().equals(seat)) {
                Scoring.give(draft, other.seat(), points, cause);
            }
        }
        if (!Ending.endIfDue(draft)) {
            Turns.end(draft);
        }
    }
}
