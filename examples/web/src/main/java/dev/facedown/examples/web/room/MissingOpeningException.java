package dev.facedown.examples.web.room;

/** A table can never be played, since its opening was not stored. A 0.1.0 server left such tables after a full disk. */
public final class MissingOpeningException extends RuntimeException {
    private static final long serialVersionUID = 1;

    MissingOpeningException(String tableId) {
        super("Table " + tableId + " was stored without its opening, and cannot be played");
    }
}
