package dev.facedown.barbarossa.internal.text;

/** How much a player may write. Lengths are in code points. */
public final class TextLimits {
    /** For a topic, a reading, a synonym or a guess. */
    public static final int MAX_NAME = 100;

    public static final int MAX_QUESTION = 500;
    public static final int MAX_SHAPE = 2048;
    public static final int MAX_SYNONYMS = 10;

    /** The furthest letter that may be asked for. */
    public static final int MAX_POSITION = 100;

    private TextLimits() {}
}
