package dev.facedown.table.internal.table;

import dev.facedown.table.Seat;

/** The check on a seat that a host names. */
public final class Seats {
    private Seats() {}

    public static void requirePresent(Seat seat, int players) {
        if (seat.index() >= players) {
            throw new IllegalArgumentException("a table of " + players + " has no " + seat);
        }
    }
}
