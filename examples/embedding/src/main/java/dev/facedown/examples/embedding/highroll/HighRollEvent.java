package dev.facedown.examples.embedding.highroll;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import dev.facedown.table.json.Json;
import java.util.List;
import java.util.Optional;

/** What has happened. Applying the events in order rebuilds the state (event sourcing). */
sealed interface HighRollEvent {
    /** The face is absent for everyone but the roller. */
    record Rolled(Seat seat, Optional<Integer> face) implements HighRollEvent {
        @Override
        public String toString() {
            return "Rolled[" + seat + "]"; // Logs may hold only what a spectator knows.
        }
    }

    /** The seat's die is final, and the turn passes on. */
    record Settled(Seat seat) implements HighRollEvent {}

    /** An abort shows no faces. */
    record Ended(Outcome outcome, List<Integer> faces) implements HighRollEvent {}

    @JsonValue
    default Json toJackson() {
        return HighRoll.EVENTS.write(this);
    }
}
