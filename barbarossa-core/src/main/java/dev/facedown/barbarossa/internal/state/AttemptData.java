package dev.facedown.barbarossa.internal.state;

import dev.facedown.barbarossa.Attempt;
import dev.facedown.table.Seat;
import java.util.Optional;

/** A guess. Its text is there only in the guesser's and the maker's secrets. The public {@code Attempt} wraps it. */
public record AttemptData(Seat guesser, int sculpture, Optional<String> text, Attempt.Status status) {

    @Override
    public String toString() {
        return "Attempt[" + guesser + ", sculpture " + sculpture + ", " + status + "]";
    }
}
