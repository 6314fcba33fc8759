package dev.facedown.table;

/**
 * An exception for a save, or for journal lines, that cannot be read. The message names the line and the cause, and
 * quotes no secret.
 *
 * <p>The constants are the values of {@link #code}. A later release may add codes.
 */
public final class SaveException extends RuntimeException {
    /** The line is not a journal line, fails its checksum, or records something that cannot have happened. */
    public static final String DAMAGED = "damaged";

    /**
     * The last line is cut short or ends in NUL characters, as after a crash during a write. You can still open the
     * version before that line, with {@link Save#withVersion}.
     */
    public static final String TORN = "torn";

    /**
     * A version is missing, is out of order, or has two different lines. The code is also used when the save ends
     * before the requested version.
     */
    public static final String GAP = "gap";

    /** The table already has this version, but with a different move. */
    public static final String CONFLICT = "conflict";

    /**
     * Text was erased since the table last caught up. Call {@link Table#catchUp} again with all the lines, from version
     * 0.
     */
    public static final String ERASED = "erased";

    /** The save is of another game. */
    public static final String OTHER_GAME = "otherGame";

    /** The save was written by a later release, in a format that this release does not know. */
    public static final String NEWER_FORMAT = "newerFormat";

    /** The save is longer than {@link Save#maxBytes()}. */
    public static final String TOO_LARGE = "tooLarge";

    private static final long serialVersionUID = 1;

    private final int line;
    private final String code;

    /** Creates an exception for a problem at a line. Lines are counted from 1. */
    public SaveException(int line, String code, String problem) {
        super("line " + line + ": " + problem);
        this.line = line;
        this.code = code;
    }

    /** Returns the number of the faulty line. Lines are counted from 1, and blank lines count, as in a text editor. */
    public int line() {
        return line;
    }

    /** Returns the cause, as one of this class's constants. */
    public String code() {
        return code;
    }
}
