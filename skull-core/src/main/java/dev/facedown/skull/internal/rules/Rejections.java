package dev.facedown.skull.internal.rules;

import dev.facedown.skull.SkullCodes;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import java.util.Locale;

/** The rejections that have arguments. None names a disc, so a log of them does not list anyone's hand. */
final class Rejections {
    private Rejections() {}

    static Rejection wrongPhase(Phase phase) {
        return Rejection.of(SkullCodes.WRONG_PHASE).with("phase", phase.name().toLowerCase(Locale.ROOT));
    }

    static Rejection bidTooLow(int min) {
        return Rejection.of(SkullCodes.BID_TOO_LOW).with("min", min);
    }

    static Rejection bidTooHigh(int max) {
        return Rejection.of(SkullCodes.BID_TOO_HIGH).with("max", max);
    }

    static Rejection noSuchSeat(int players) {
        return Rejection.of(SkullCodes.NO_SUCH_SEAT).with("players", players);
    }

    static Rejection nothingToFlip(Seat seat) {
        return Rejection.of(SkullCodes.NOTHING_TO_FLIP).with("seat", seat.index());
    }

    static Rejection noSuchPosition(int discs) {
        return Rejection.of(SkullCodes.NO_SUCH_POSITION).with("discs", discs);
    }

    static Rejection starterOut(Seat seat) {
        return Rejection.of(SkullCodes.STARTER_OUT).with("seat", seat.index());
    }
}
