package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.state.ClueData;
import dev.facedown.table.Seat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The record of one request for a letter of a sculpture's reading. The position is public, and the letter is secret.
 * Clues are immutable, and equal by value.
 *
 * <p>In JSON, the answer takes the keys {@code kind} and {@code letter}, as in {@link BarbarossaEvent.LetterGiven}.
 */
public final class Clue implements Part {
    private final ClueData data;

    Clue(ClueData data) {
        this.data = data;
    }

    /** Returns the player who asked for the letter. */
    public Seat asker() {
        return data.asker();
    }

    /** Returns the number of the sculpture that the request was about. */
    public int sculpture() {
        return data.sculpture();
    }

    /** Returns the position that was asked for, counted from 1. */
    public int position() {
        return data.position();
    }

    /** Returns the end of the reading from which the position is counted. */
    public From from() {
        return data.from();
    }

    /**
     * Returns the engine's answer. The answer is present in a clue from {@link BarbarossaView#letters()}, and always
     * empty in a clue from {@link Sculpture#clues()}.
     */
    public Optional<Letter> letter() {
        return data.letter();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Clue that && data.equals(that.data);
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
