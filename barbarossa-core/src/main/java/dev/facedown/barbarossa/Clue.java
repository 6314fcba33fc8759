package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.state.ClueData;
import dev.facedown.table.Seat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A letter that someone asked for. The position is public, and the letter is not. Immutable, and equal by value. */
public final class Clue implements Part {
    private final ClueData data;

    Clue(ClueData data) {
        this.data = data;
    }

    /** Returns who asked. */
    public Seat asker() {
        return data.asker();
    }

    /** Returns the number of the sculpture whose reading it is from. */
    public int sculpture() {
        return data.sculpture();
    }

    /** Returns the position asked for, from 1. */
    public int position() {
        return data.position();
    }

    /** Returns the end from which the position counts. */
    public From from() {
        return data.from();
    }

    /** Returns the answer. It is there in {@link BarbarossaView#letters()}, and never in {@link Sculpture#clues()}. */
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
