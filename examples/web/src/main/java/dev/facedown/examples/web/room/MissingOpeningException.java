package dev.facedown.examples.web.room;

/** A table can never be played, since its opening was not stored. A database of the first schema may hold one. */
public final class MissingOpeningException extends RuntimeException {
    private static final long serialVersionUID = 1;

    MissingOpeningException(String tableId) {
        super("Table " + tableId + " was stored without its opening, and cannot be played");
    }
}
