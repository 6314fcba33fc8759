package dev.facedown.table;

/**
 * A save, or lines to catch up on, could not be read. The message names the line and the cause, and quotes no secret.
 * The constants are the codes of the causes; a later release may add others.
 */
public final class SaveException extends RuntimeException {
    /** The line is not a journal line, fails its checksum, or tells of something that cannot have happened. */
    public static final String DAMAGED = "damaged";

    /** The last line breaks off or ends in NULs, as after a crash in mid-write. The version before it still opens. */
    public static final String TORN = "torn";

    /** A version is missing, out of order or has two different lines, or the save ends before the version asked for. */
    public static final String GAP = "gap";

    /** The table already has this version, with another move. */
    public static final String CONFLICT = "conflict";

    /** Text was erased since the table last caught up. Give {@link Table#catchUp} all the lines, from version 0. */
    public static final String ERASED = "erased";

    /** The save is of another game. */
    public static final String OTHER_GAME = "otherGame";

    /** The save was written by a later release, in a format that this one does not know. */
    public static final String NEWER_FORMAT = "newerFormat";

    /** The save is longer than {@link Save#maxBytes()}. */
    public static final String TOO_LARGE = "tooLarge";

    private static final long serialVersionUID = 1;

    private final int line;
    private final String code;

    /** Reports a problem, with its code, at a line counted from 1. */
    public SaveException(int line, String code, String problem) {
        super("line " + line + ": " + problem);
        this.line = line;
        this.code = code;
    }

    /** Returns the line at fault, counted from 1 as an editor would, blank lines included. */
    public int line() {
        return line;
    }

    /** Returns the cause as one of this class's constants. */
    public String code() {
        return code;
    }
}
