package dev.facedown.skull;

import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;

/**
 * Constants for the rejection codes and the outcome reason that are specific to Skull. Compare them with
 * {@link Rejection#code()} and {@link Outcome#reason()}. Those two types declare the values that all games share.
 *
 * <p>A value never changes, but a later release may add values. Keep a default branch in any {@code switch}.
 */
public final class SkullCodes {

    /** The rejection code for a sender who was eliminated or has resigned. It has no arguments. */
    public static final String PLAYER_OUT = "playerOut";

    /**
     * The rejection code for a command that does not belong to the current phase, although the game is waiting for the
     * sender. The argument {@code phase} names the current phase as JSON does, such as {@code "bidding"}.
     */
    public static final String WRONG_PHASE = "wrongPhase";

    /** The rejection code for placing a disc with an empty hand. The sender must bid instead. It has no arguments. */
    public static final String HAND_EMPTY = "handEmpty";

    /** The rejection code for placing a disc that is not in the sender's hand. It has no arguments. */
    public static final String NOT_IN_HAND = "notInHand";

    /** The rejection code for discarding a disc that the sender does not own. It has no arguments. */
    public static final String NOT_OWNED = "notOwned";

    /** The rejection code for a bid that is too low. The argument {@code min} is the lowest legal bid. */
    public static final String BID_TOO_LOW = "bidTooLow";

    /**
     * The rejection code for a bid that is too high. The argument {@code max} is the highest legal bid, which is the
     * number of discs on all the mats.
     */
    public static final String BID_TOO_HIGH = "bidTooHigh";

    /**
     * The rejection code for a command that names a seat which the game does not have. The argument {@code players} is
     * the number of seats.
     */
    public static final String NO_SUCH_SEAT = "noSuchSeat";

    /**
     * The rejection code for a challenger who asks to flip their own stack. The engine has already flipped that stack.
     * It has no arguments.
     */
    public static final String OWN_STACK = "ownStack";

    /**
     * The rejection code for flipping a stack that has no face-down disc. The argument {@code seat} is the index of the
     * stack's owner.
     */
    public static final String NOTHING_TO_FLIP = "nothingToFlip";

    /**
     * The rejection code for a blind pick whose position is out of range. The argument {@code discs} is the number of
     * discs to pick from.
     */
    public static final String NO_SUCH_POSITION = "noSuchPosition";

    /**
     * The rejection code for naming a starter who is out of the game. The argument {@code seat} is the index of the
     * named player.
     */
    public static final String STARTER_OUT = "starterOut";

    /** The outcome reason when a player has won {@link SkullRules#winsNeeded()} challenges. */
    public static final String SUCCESSES = "successes";

    private SkullCodes() {}
}
