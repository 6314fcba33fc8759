package dev.facedown.skull.internal.narration;

import dev.facedown.skull.Disc;

/** The keys of a message that has a form for each disc. They are joined once, since a new string is slow to look up. */
public final class DiscKeys {
    private final String flower;
    private final String skull;
    private final String lastChance;

    public DiscKeys(String stem) {
        this.flower = stem + ".flower";
        this.skull = stem + ".skull";
        this.lastChance = stem + ".lastChance";
    }

    public String of(Disc disc) {
        return switch (disc) {
            case FLOWER -> flower;
            case SKULL -> skull;
            case LAST_CHANCE -> lastChance;
        };
    }
}
