package dev.facedown.skull;

import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;

/**
 * Skull's own values of {@link Rejection#code()} and {@link Outcome#reason()}. Those two classes have the ones that all
 * games share. The values never change, but a later release may add more, so keep a default branch.
 */
public final class SkullCodes {

    /** Rejection: the sender is eliminated or has resigned. */
    public static final String PLAYER_OUT = "playerOut";

    /** Rejection: this phase, the argument {@code phase}, wants another kind of command. */
    public static final String WRONG_PHASE = "wrongPhase";

    /** Rejection: the sender has no disc to place, and so must bid. */
    public static final String HAND_EMPTY = "handEmpty";

    /** Rejection: the sender has no such disc in hand. */
    public static final String NOT_IN_HAND = "notInHand";

    /** Rejection: the sender owns no such disc to discard. */
    public static final String NOT_OWNED = "notOwned";

    /** Rejection: the bid is below the argument {@code min}. */
    public static final String BID_TOO_LOW = "bidTooLow";

    /** Rejection: the bid is above the argument {@code max}, the number of discs on the mats. */
    public static final String BID_TOO_HIGH = "bidTooHigh";

    /** Rejection: the command names a seat that the table lacks. The argument {@code players} says how many it has. */
    public static final String NO_SUCH_SEAT = "noSuchSeat";

    /** Rejection: the challenger named their own stack, which the engine has already flipped. */
    public static final String OWN_STACK = "ownStack";

    /** Rejection: the stack of the argument {@code seat} has no face-down disc. */
    public static final String NOTHING_TO_FLIP = "nothingToFlip";

    /** Rejection: the pick is not among the shuffled discs. The argument {@code discs} says how many there are. */
    public static final String NO_SUCH_POSITION = "noSuchPosition";

    /** Rejection: the named starter, the argument {@code seat}, is out. */
    public static final String STARTER_OUT = "starterOut";

    /** Outcome: a player reached {@link SkullRules#winsNeeded()} successes. */
    public static final String SUCCESSES = "successes";

    private SkullCodes() {}
}
