package dev.facedown.barbarossa;

import dev.facedown.table.Seat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What everyone knows of one sculpture: its page of the notebook. Immutable, and equal by value. */
public final class Sculpture {
    static final int MAX_PEGS = 2;

    private final int number;
    private final Seat maker;
    private final Optional<String> shape;
    private final boolean onStage;
    private final List<Seat> pegs;
    private final Notes notes;
    private final Optional<Solution> solution;

    /** A bit for each seat that cannot aim at it, since every view asks. */
    private final int closedTo;

    record Notes(Log<Question> questions, Log<Clue> clues, Log<Attempt> attempts) {
        static final Notes NONE = new Notes(Log.empty(), Log.empty(), Log.empty());
    }

    record Solution(String topic, String reading) {}

    Sculpture(
            int number,
            Seat maker,
            Optional<String> shape,
            boolean onStage,
            List<Seat> pegs,
            Notes notes,
            Optional<Solution> solution) {
        this.number = number;
        this.maker = maker;
        this.shape = shape;
        this.onStage = onStage;
        this.pegs = List.copyOf(pegs);
        this.notes = notes;
        this.solution = solution;
        int closed = onStage ? 1 << maker.index() : ~0;
        for (int i = 0; i < pegs.size(); i++) {
            closed |= 1 << pegs.get(i).index();
        }
        this.closedTo = closed;
    }

    Sculpture noting(Question question) {
        return with(new Notes(notes.questions().plus(question), notes.clues(), notes.attempts()));
    }

    Sculpture noting(Clue clue) {
        return with(new Notes(notes.questions(), notes.clues().plus(clue), notes.attempts()));
    }

    Sculpture noting(Attempt attempt) {
        return with(new Notes(notes.questions(), notes.clues(), notes.attempts().plus(attempt)));
    }

    private Sculpture with(Notes more) {
        return new Sculpture(number, maker, shape, onStage, pegs, more, solution);
    }

    Sculpture peggedBy(Seat guesser) {
        return new Sculpture(number, maker, shape, onStage, Lists.plus(pegs, guesser), notes, solution);
    }

    Sculpture offStage() {
        return new Sculpture(number, maker, shape, false, pegs, notes, solution);
    }

    Sculpture revealedAs(Solution revealed) {
        return new Sculpture(number, maker, shape, onStage, pegs, notes, Optional.of(revealed));
    }

    boolean isTargetOf(Seat seat) {
        return (closedTo & (1 << seat.index())) == 0;
    }

    /** Returns the number that commands name it by. Sculptures are numbered from 0 as they arrive. */
    public int number() {
        return number;
    }

    /** Returns who made it. */
    public Seat maker() {
        return maker;
    }

    /** Returns the shape exactly as its maker sent it, if one was given. It is a player's data, never markup. */
    public Optional<String> shape() {
        return shape;
    }

    /** Returns whether it is on the stage, which it leaves with its second peg or when its maker resigns. */
    public boolean isOnStage() {
        return onStage;
    }

    /** Returns who placed its pegs, in order: at most two players. */
    public List<Seat> pegs() {
        return pegs;
    }

    /** Returns the questions about it in the order that they were settled, without any that still waits. */
    public List<Question> questions() {
        return notes.questions();
    }

    /** Returns the positions of its reading that were asked for, in order and without their letters. */
    public List<Clue> clues() {
        return notes.clues();
    }

    /** Returns the guesses at it in order, without their text and without one that still waits. */
    public List<Attempt> attempts() {
        return notes.attempts();
    }

    /** Returns its topic once the game is over. Until then its maker has it in {@link BarbarossaView#riddle}. */
    public Optional<String> topic() {
        return solution.map(Solution::topic);
    }

    /** Returns its reading once the game is over. */
    public Optional<String> reading() {
        return solution.map(Solution::reading);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sculpture that
                && number == that.number
                && maker.equals(that.maker)
                && shape.equals(that.shape)
                && onStage == that.onStage
                && pegs.equals(that.pegs)
                && notes.equals(that.notes)
                && solution.equals(that.solution);
    }

    /** Hashes the lengths of the notes, not their entries, so that it takes no longer late in a game. */
    @Override
    public int hashCode() {
        return Objects.hash(
                number,
                maker,
                shape,
                onStage,
                pegs,
                questions().size(),
                clues().size(),
                attempts().size());
    }

    @Override
    public String toString() {
        return "Sculpture[" + number + " by " + maker + ", pegs=" + pegs + (onStage ? "]" : ", off the stage]");
    }
}
