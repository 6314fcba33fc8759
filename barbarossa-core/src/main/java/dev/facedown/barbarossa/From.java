package dev.facedown.barbarossa;

/** The end of a word from which a letter's position is counted. */
public enum From {
    /** Position 1 is the first letter. */
    START,
    /** Position 1 is the last letter. */
    END
}
