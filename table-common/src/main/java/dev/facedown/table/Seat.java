package dev.facedown.table;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A player's place at a table. Seats are numbered clockwise from 0, and are compared and ordered by that number.
 *
 * <p>A {@link Narrator} counts from 1, so by default it calls seat 0 "Player 1".
 */
public final class Seat implements Viewer, Comparable<Seat> {
    private static final Seat[] USUAL =
            IntStream.range(0, 16).mapToObj(Seat::new).toArray(Seat[]::new);

    private final int index;

    @JsonIgnore // Or Jackson 2 would call this, with a negative number too.
    private Seat(int index) {
        this.index = index;
    }

    /**
     * Returns the seat with this number.
     *
     * @throws IllegalArgumentException if the number is negative
     */
    public static Seat of(int index) {
        if (index < 0) {
            throw new IllegalArgumentException("seats are numbered from 0");
        }
        return index < USUAL.length ? USUAL[index] : new Seat(index);
    }

    /** Takes any value, since Jackson would round a fraction to an int. */
    @JsonCreator
    private static Seat fromJackson(Object number) {
        if (number instanceof Integer index) {
            return of(index);
        }
        throw new JsonException("$", "expected a seat's number");
    }

    /** Returns this seat's number, from 0. */
    @JsonValue
    public int index() {
        return index;
    }

    @Override
    public int compareTo(Seat other) {
        return Integer.compare(index, other.index);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Seat seat && index == seat.index;
    }

    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public String toString() {
        return "seat " + index;
    }
}
