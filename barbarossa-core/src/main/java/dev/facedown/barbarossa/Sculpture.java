package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.state.SculptureData;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What everyone knows of one sculpture: its page of the notebook. Immutable, and equal by value. */
public final class Sculpture implements Part {
    private final SculptureData data;

    Sculpture(SculptureData data) {
        this.data = data;
    }

    /** Returns the number that commands name it by. Sculptures are numbered from 0 as they arrive. */
    public int number() {
        return data.number();
    }

    /** Returns who made it. */
    public Seat maker() {
        return data.maker();
    }

    /** Returns the shape exactly as its maker sent it, if one was given. It is a player's data, never markup. */
    public Optional<String> shape() {
        return data.shape();
    }

    /** Returns whether it is on the stage, which it leaves with its second peg or when its maker resigns. */
    public boolean isOnStage() {
        return data.isOnStage();
    }

    /** Returns who placed its pegs, in order: at most two players. */
    public List<Seat> pegs() {
        return data.pegs();
    }

    /** Returns the questions about it in the order that they were settled, without any that still waits. */
    public List<Question> questions() {
        return new WrappedList<>(data.notes().questions(), Question::new);
    }

    /** Returns the positions of its reading that were asked for, in order and without their letters. */
    public List<Clue> clues() {
        return new WrappedList<>(data.notes().clues(), Clue::new);
    }

    /** Returns the guesses at it in order, without their text and without one that still waits. */
    public List<Attempt> attempts() {
        return new WrappedList<>(data.notes().attempts(), Attempt::new);
    }

    /** Returns its topic once the game is over. Until then its maker has it in {@link BarbarossaView#riddle}. */
    public Optional<String> topic() {
        return data.topic();
    }

    /** Returns its reading once the game is over. */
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
