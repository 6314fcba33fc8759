package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.state.AttemptData;
import dev.facedown.table.Seat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The record of one guess at a sculpture's topic. The verdict is public, but only the guesser and the sculpture's maker
 * know the text. Attempts are immutable, and equal by value.
 */
public final class Attempt implements Part {
    private final AttemptData data;

    /** The state of a guess: waiting, right, wrong or lapsed. */
    public enum Status {
        /** The maker has not judged the guess yet. */
        WAITING,
        /** The guess was right, and put a peg in the sculpture. */
        RIGHT,
        /** The guess was wrong. A wrong guess costs no points. */
        WRONG,
        /** The guess was never judged, because the guesser or the maker resigned, or because the game ended. */
        LAPSED
    }

    Attempt(AttemptData data) {
        this.data = data;
    }

    /** Returns the player who made the guess. */
    public Seat guesser() {
        return data.guesser();
    }

    /** Returns the number of the sculpture that the guess is about. */
    public int sculpture() {
        return data.sculpture();
    }

    /**
     * Returns the text of the guess, which only the guesser and the maker may know. The text is always empty in an
     * attempt from {@link Sculpture#attempts()}. Those two players find the text in {@link BarbarossaView#guesses()},
     * {@link BarbarossaView#guessesReceived()} and {@link BarbarossaView#waitingGuess()}.
     */
    public Optional<String> text() {
        return data.text();
    }

    /** Returns the verdict, or the reason why the guess has none. */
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
