package dev.facedown.examples.embedding.highroll;

import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import java.util.Optional;

/** The view: what is public, plus the viewer's own die. */
record Sight(int turn, Optional<Outcome> outcome, Optional<Integer> ownFace) {
    /** The view alone decides, so a rejection gives nothing away. */
    Optional<Rejection> check(Seat seat) {
        if (outcome.isPresent()) {
            return Optional.of(Rejection.of(Rejection.GAME_OVER));
        }
        return seat.index() == turn ? Optional.empty() : Optional.of(Rejection.of(Rejection.NOT_AWAITED));
    }

    @Override
    public String toString() {
        return "Sight[turn " + turn + "]";
    }
}
