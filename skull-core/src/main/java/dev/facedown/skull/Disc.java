package dev.facedown.skull;

/** The face of a disc. Face-down discs have no identity: one flower is like any other. */
public enum Disc {
    /** Each player starts with three. */
    FLOWER,
    /** Each player starts with one. Flipping it fails a challenge. */
    SKULL,
    /** A flower on both faces, lent for one round under {@link SkullRules#lastChance()}. Nobody owns it. */
    LAST_CHANCE
}
