package dev.facedown.barbarossa;

/** What a tile of the ring does to the player who stops on it. */
public enum Tile {
    /** The "?" tile: step 1 of questions, then step 2. */
    QUESTION,
    /** The player gains a gem, up to the most that the rules allow. */
    GEM,
    /** Every other player gains 1 point. */
    DRAGON,
    /** The letter dwarf: the player may ask for one letter. */
    DWARF,
    /** Every other player gains 2 points. Only older editions have it. */
    GHOST
}
