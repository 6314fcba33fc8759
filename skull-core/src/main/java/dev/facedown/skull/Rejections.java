package dev.facedown.skull;

import dev.facedown.table.Rejection;
import java.util.Locale;

/** Skull's own rejections. None names a disc, so a log of them does not list anyone's hand. */
final class Rejections {
    static final String PLAYER_OUT = "playerOut";
    static final String WRONG_PHASE = "wrongPhase";
    static final String HAND_EMPTY = "handEmpty";
    static final String NOT_IN_HAND = "notInHand";
    static final String NOT_OWNED = "notOwned";
    static final String BID_TOO_LOW = "bidTooLow";
    static final String BID_TOO_HIGH = "bidTooHigh";
    static final String NO_SUCH_SEAT = "noSuchSeat";
    static final String OWN_STACK = "ownStack";
    static final String NOTHING_TO_FLIP = "nothingToFlip";
    static final String NO_SUCH_POSITION = "noSuchPosition";
    static final String STARTER_OUT = "starterOut";

    private Rejections() {}

    static Rejection wrongPhase(SkullView.Phase phase) {
        return Rejection.of(WRONG_PHASE).with("phase", phase.name().toLowerCase(Locale.ROOT));
    }

    static Rejection bidTooLow(int min) {
        return Rejection.of(BID_TOO_LOW).with("min", min);
    }

    static Rejection bidTooHigh(int max) {
        return Rejection.of(BID_TOO_HIGH).with("max", max);
    }

    static Rejection noSuchSeat(int players) {
        return Rejection.of(NO_SUCH_SEAT).with("players", players);
    }

    static Rejection nothingToFlip(int seat) {
        return Rejection.of(NOTHING_TO_FLIP).with("seat", seat);
    }

    static Rejection noSuchPosition(int discs) {
        return Rejection.of(NO_SUCH_POSITION).with("discs", discs);
    }

    static Rejection starterOut(int seat) {
        return Rejection.of(STARTER_OUT).with("seat", seat);
    }
}
