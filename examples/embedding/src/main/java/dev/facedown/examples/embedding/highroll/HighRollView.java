package dev.facedown.examples.embedding.highroll;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;
import dev.facedown.table.json.Json;
import java.util.Optional;

/** What one viewer may know: all that is public, plus their own die. */
record HighRollView(int turn, Optional<Outcome> outcome, Optional<Integer> ownFace, boolean awaited) {
    /** Judges legality from the view alone, so that a rejection cannot leak a secret. */
    Optional<Rejection> check() {
        if (outcome.isPresent()) {
            return Optional.of(Rejection.of(Rejection.GAME_OVER));
        }
        return awaited ? Optional.empty() : Optional.of(Rejection.of(Rejection.NOT_AWAITED));
    }

    @JsonValue
    Json toJackson() {
        return HighRoll.VIEWS.write(this);
    }

    @Override
    public String toString() {
        return "HighRollView[turn " + turn + "]";
    }
}
