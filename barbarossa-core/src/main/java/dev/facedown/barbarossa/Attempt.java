package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.state.AttemptData;
import dev.facedown.table.Seat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A guess at a sculpture. Its verdict is public, and its text is not. Immutable, and equal by value. */
public final class Attempt implements Part {
    private final AttemptData data;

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

    Attempt(AttemptData data) {
        this.data = data;
    }

    /** Returns who guessed. */
    public Seat guesser() {
        return data.guesser();
    }

    /** Returns the number of the sculpture that it aims at. */
    public int sculpture() {
        return data.sculpture();
    }

    /**
     * Returns the guess, which only the guesser and the maker know. It is never there in {@link Sculpture#attempts()}.
     */
    public Optional<String> text() {
        return data.text();
    }

    /** Returns what became of it. */
    public Status status() {
        return data.status();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Attempt that && data.equals(that.data);
    }

    @Override
    public int hashCode() {
        return data.hashCode();
    }

    @Override
    public String toString() {
        return data.toString();
    }
}
