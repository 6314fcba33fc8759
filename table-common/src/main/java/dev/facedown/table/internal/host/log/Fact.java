package dev.facedown.table.internal.host.log;

import dev.facedown.table.Seat;
import dev.facedown.table.host.Occupant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Something that happened in a match. */
public sealed interface Fact {

    /** The first fact of every log. */
    record Created(String game, List<Occupant> occupants, Locale language, Timing timing) implements Fact {}

    /** The table's next version, as its journal line, which holds every secret. */
    record Moved(String line) implements Fact {
        @Override
        public String toString() {
            return "Moved";
        }
    }

    record Paused(Optional<Seat> by) implements Fact {}

    record Resumed(Optional<Seat> by) implements Fact {}

    /** A server can store this match again, after it had to refuse someone's change. */
    record Recovered() implements Fact {}

    sealed interface AboutSeat extends Fact {
        Seat seat();
    }

    record Extended(Seat seat, long millis) implements AboutSeat {}

    /** What is left of a decision that was under way when the match was created. */
    record TimeLeft(Seat seat, long millis) implements AboutSeat {}

    record Seated(Seat seat, Occupant occupant) implements AboutSeat {}

    /** A bot plays for an absent person. */
    record StoodIn(Seat seat, String level) implements AboutSeat {}

    /** That person has sent a request. */
    record Returned(Seat seat) implements AboutSeat {}
}
