package dev.facedown.barbarossa.internal.state;

import dev.facedown.barbarossa.From;
import dev.facedown.barbarossa.Letter;
import dev.facedown.table.Seat;
import java.util.Optional;

/** A letter that was asked for. The letter is there only in the asker's secrets. The public {@code Clue} wraps it. */
public record ClueData(Seat asker, int sculpture, int position, From from, Optional<Letter> letter) {

    @Override
    public String toString() {
        return "Clue[" + asker + ", sculpture " + sculpture + ", " + position + " from " + from + "]";
    }
}
