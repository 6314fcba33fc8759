package dev.facedown.barbarossa;

import dev.facedown.table.Seat;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A guess at a sculpture. Its verdict is public, and its text is not. Immutable, and equal by value. */
public final class Attempt {
    private final Seat guesser;
    private final int sculpture;
    private final Optional<String> text;
    private final Status status;

    /** What became of a guess. */
    public enum Status {
        /** The maker has yet to judge it. */
        WAITING,
        /** It was right, and put a peg in the sculpture. */
        RIGHT,
        /** It was wrong, which cost nothing. */
        WRONG,
        /** Its guesser or the maker resigned, or the game ended, before it was judged. */
        LAPSED
    }

    Attempt(Seat guesser, int sculpture, Optional<String> text, Status status) {
        this.guesser = guesser;
        this.sculpture = sculpture;
        this.text = text;
        this.status = status;
    }

    /** Returns who guessed. */
    public Seat guesser() {
        return guesser;
    }

    /** Returns the number of the sculpture that it aims at. */
    public int sculpture() {
        return sculpture;
    }

    /** Returns the guess, which only the guesser and the maker know. It is never there in {@link Sculpture#attempts()}. */
    public Optional<String> text() {
        return text;
    }

    /** Returns what became of it. */
    public Status status() {
        return status;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Attempt that
                && guesser.equals(that.guesser)
                && sculpture == that.sculpture
                && text.equals(that.text)
                && status == that.status;
    }

    @Override
    public int hashCode() {
        return Objects.hash(guesser, sculpture, text, status);
    }

    @Override
    public String toString() {
        return "Attempt[" + guesser + ", sculpture " + sculpture + ", " + status + "]";
    }
}
