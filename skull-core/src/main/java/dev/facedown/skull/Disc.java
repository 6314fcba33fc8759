package dev.facedown.skull;

/**
 * A kind of disc in Skull: a flower, a skull or the Last Chance disc. Discs have no identity, so one flower is the same
 * as any other.
 */
public enum Disc {
    /** A flower, which counts towards the challenger's bid when it is flipped. Each player starts with three. */
    FLOWER,
    /** A skull, which makes the challenge fail when it is flipped. Each player starts with one. */
    SKULL,
    /**
     * An extra flower that is lent to a player for one round, under {@link SkullRules#lastChance()}. It shows a flower
     * on both sides, so everyone can see where it is. Nobody owns it.
     */
    LAST_CHANCE
}
