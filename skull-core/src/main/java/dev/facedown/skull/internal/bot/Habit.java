package dev.facedown.skull.internal.bot;

/** Something that a player is seen to do, or not, whenever the chance comes. */
enum Habit {
    /** Adds a disc rather than open the bidding. */
    ADDS,
    /** Opens the bidding at 1 rather than higher. */
    OPENS_AT_ONE,
    /** Raises rather than pass, when that takes at most one disc beyond their own stack. */
    RAISES_A_LOW_BID,
    /** Raises rather than pass, when that takes more. */
    RAISES_A_HIGH_BID,
    /** Bids at least two more than both the high bid and the size of their own stack. */
    JUMPS,
    /** Bids every disc on the mats. */
    BIDS_EVERYTHING,
    /** Flips their own skull in a challenge. */
    BLUFFS,
    /** Flips the next stack clockwise, when there is another. */
    FLIPS_CLOCKWISE,
    /** Flips a bidder's stack, when there is one and another. */
    FLIPS_BIDDERS,
    /** Their opening disc turns out to be the skull, in a round in which they bid. */
    OPENS_WITH_A_SKULL_AND_BIDS,
    /** The same, in a round in which they did not bid. */
    OPENS_WITH_A_SKULL_QUIETLY,
    /** A disc that they added turns out to be the skull, in a round in which they bid. */
    ADDS_A_SKULL_AND_BIDS,
    /** The same, in a round in which they did not bid. */
    ADDS_A_SKULL_QUIETLY,
    /** Any flipped disc of theirs is the skull. */
    SHOWS_A_SKULL;

    /** Returns the habit that the disc at this height in a player's stack would show. */
    static Habit skullAt(int height, PlayerFacts owner) {
        if (height == 1) {
            return owner.bid > 0 ? OPENS_WITH_A_SKULL_AND_BIDS : OPENS_WITH_A_SKULL_QUIETLY;
        }
        return owner.bid > 0 ? ADDS_A_SKULL_AND_BIDS : ADDS_A_SKULL_QUIETLY;
    }
}
