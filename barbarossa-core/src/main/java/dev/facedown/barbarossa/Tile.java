package dev.facedown.barbarossa;

/** A kind of space on the board's ring. A tile has its effect only when a player's pawn stops on it. */
public enum Tile {
    /**
     * The question tile, marked "?". The player asks questions in step 1, and then asks more questions or guesses in
     * step 2.
     */
    QUESTION,
    /** The player gains a gem, unless the player already has {@link BarbarossaRules#maxGems()}. */
    GEM,
    /** Every other player gains 1 point. */
    DRAGON,
    /** The letter dwarf. The player may ask for one letter. */
    DWARF,
    /** Every other player gains 2 points. This tile comes from older editions, and is not in the default ring. */
    GHOST
}
