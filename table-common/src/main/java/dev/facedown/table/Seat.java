package dev.facedown.table;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A player's place at the table, numbered clockwise from 0. Seats are equal, and ordered, by that number. */
public final class Seat implements Viewer, Comparable<Seat> {
    private static final Seat[] USUAL =
            IntStream.range(0, 16).mapToObj(Seat::new).toArray(Seat[]::new);

    private final int index;

    private Seat(int index) {
        this.index = index;
    }

    /**
     * Returns the seat with this number.
     *
     * @throws IllegalArgumentException if it is negative
     */
    public static Seat of(int index) {
        if (index < 0) {
            throw new IllegalArgumentException("seats are numbered from 0");
        }
        return index < USUAL.length ? USUAL[index] : new Seat(index);
    }

    /** Returns this seat's number, from 0. */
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
