package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.state.SculptureData;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The public facts about one sculpture. These include every question, letter request and verdict so far. The
 * sculpture's secrets are in its {@link Riddle}. Sculptures are immutable, and equal by value.
 */
public final class Sculpture implements Part {
    private final SculptureData data;

    Sculpture(SculptureData data) {
        this.data = data;
    }

    /**
     * Returns the number by which commands and events identify this sculpture. Sculptures are numbered from 0, in the
     * order in which they were made.
     */
    public int number() {
        return data.number();
    }

    /** Returns the player who made this sculpture. */
    public Seat maker() {
        return data.maker();
    }

    /**
     * Returns what everyone sees of this sculpture, exactly as the maker sent it, or empty if there is no shape. A
     * player supplied this text, so never insert it into a page as markup. {@link Clay} can draw some shapes safely.
     */
    public Optional<String> shape() {
        return data.shape();
    }

    /**
     * Returns whether this sculpture is still in play. A sculpture leaves the stage when it gets its second peg, or
     * when its maker resigns. In JSON, the key is {@code onStage}.
     */
    public boolean isOnStage() {
        return data.isOnStage();
    }

    /** Returns the players who have solved this sculpture, in the order in which they did so. There are at most two. */
    public List<Seat> pegs() {
        return data.pegs();
    }

    /**
     * Returns the questions about this sculpture, in the order in which they were answered, were disallowed or lapsed.
     * A question that is still waiting is not in the list.
     */
    public List<Question> questions() {
        return new WrappedList<>(data.notes().questions(), Question::new);
    }

    /**
     * Returns the requests for letters of this sculpture, oldest first. Each clue has its position, but not its letter.
     */
    public List<Clue> clues() {
        return new WrappedList<>(data.notes().clues(), Clue::new);
    }

    /**
     * Returns the guesses at this sculpture, oldest first, without their text. A guess that is still waiting for its
     * verdict is not in the list.
     */
    public List<Attempt> attempts() {
        return new WrappedList<>(data.notes().attempts(), Attempt::new);
    }

    /**
     * Returns the topic once the game is over, and empty until then. During the game, the maker finds the topic in
     * {@link BarbarossaView#riddle}.
     */
    public Optional<String> topic() {
        return data.topic();
    }

    /** Returns the reading once the game is over, and empty until then. */
    public Optional<String> reading() {
        return data.reading();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sculpture that && data.equals(that.data);
    }

    @Override
    public int hashCode() {
        return data.hashCode();
    }

    @Override
    public String toString() {
        return data.toString();
    }
}
