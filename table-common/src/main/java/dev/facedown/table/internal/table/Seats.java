package dev.facedown.table.internal.table;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;

/** The check on a seat that a host names. The spectator is at every table. */
public final class Seats {
    private Seats() {}

    public static void requirePresent(Viewer viewer, int players) {
        if (requireNonNull(viewer, "viewer") instanceof Seat seat && seat.index() >= players) {
            throw new IllegalArgumentException("a table of " + players + " has no " + seat);
        }
    }
}
