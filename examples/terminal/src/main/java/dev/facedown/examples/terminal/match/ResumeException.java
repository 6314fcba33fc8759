package dev.facedown.examples.terminal.match;

/** A saved game cannot be resumed with these flags. The message is in the player's language. */
public final class ResumeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    ResumeException(String message) {
        super(message);
    }
}
