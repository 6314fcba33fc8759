package dev.facedown.examples.embedding.highroll;

import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;

/** The events. */
sealed interface Happening {
    /** The face is absent for everyone but the roller. */
    record Rolled(Seat seat, Optional<Integer> face) implements Happening {
        @Override
        public String toString() {
            return "Rolled[" + seat + "]"; // Logs may hold only what a spectator knows.
        }
    }

    record Settled(Seat seat) implements Happening {}

    /** An abort shows no faces. */
    record Ended(Outcome outcome, List<Integer> faces) implements Happening {}
}
