package dev.facedown.barbarossa;

import dev.facedown.table.Seat;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A letter that someone asked for. The position is public, and the letter is not. Immutable, and equal by value. */
public final class Clue {
    private final Seat asker;
    private final int sculpture;
    private final int position;
    private final From from;
    private final Optional<Letter> letter;

    Clue(Seat asker, int sculpture, int position, From from, Optional<Letter> letter) {
        this.asker = asker;
        this.sculpture = sculpture;
        this.position = position;
        this.from = from;
        this.letter = letter;
    }

    /** Returns who asked. */
    public Seat asker() {
        return asker;
    }

    /** Returns the number of the sculpture whose reading it is from. */
    public int sculpture() {
        return sculpture;
    }

    /** Returns the position asked for, from 1. */
    public int position() {
        return position;
    }

    /** Returns the end from which the position counts. */
    public From from() {
        return from;
    }

    /** Returns the answer. It is there in {@link BarbarossaView#letters()}, and never in {@link Sculpture#clues()}. */
    public Optional<Letter> letter() {
        return letter;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Clue that
                && asker.equals(that.asker)
                && sculpture == that.sculpture
                && position == that.position
                && from == that.from
                && letter.equals(that.letter);
    }

    @Override
    public int hashCode() {
        return Objects.hash(asker, sculpture, position, from, letter);
    }

    @Override
    public String toString() {
        return "Clue[" + asker + ", sculpture " + sculpture + ", " + position + " from " + from + "]";
    }
}
