package dev.facedown.barbarossa.internal.state;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.Riddle;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;

/** One move in progress. A rule reads the state from it, and has one way to change that: {@link #emit}. */
public final class Transition {
    private static final RandomSource NO_DRAWS = RandomSource.scripted();

    private final RandomSource random;
    private final List<BarbarossaEvent> events = new ArrayList<>(8);
    private Board board;
    private AllSecrets secrets;

    public Transition(State state, RandomSource random) {
        this.board = state.board();
        this.secrets = state.secrets();
        this.random = requireNonNull(random, "random");
    }

    /** Starts a move that has no chance in it. */
    public Transition(State state) {
        this(state, NO_DRAWS);
    }

    /** Records an event, and applies it. */
    public void emit(BarbarossaEvent event) {
        EventApplier.apply(this, event);
        events.add(event);
    }

    /** Returns a number from 0 up to but not including the bound. */
    public int draw(int bound) {
        return RandomSource.checked(random).nextInt(bound);
    }

    /** Returns the board after the events so far. It is a snapshot: ask again after emitting. */
    public Board board() {
        return board;
    }

    /** Returns what a seat knows after the events so far, also as a snapshot. */
    public View view(Seat seat) {
        return new View(board, seat, secrets.of(seat));
    }

    /** Returns what a sculpture is, from its maker's secrets. */
    public Riddle riddle(int sculpture) {
        return secrets.riddleOf(board.sculpture(sculpture));
    }

    public State state() {
        return new State(board, secrets, true);
    }

    public List<BarbarossaEvent> events() {
        return List.copyOf(events);
    }

    // The rest is for EventApplier, and out of the rules' reach.

    AllSecrets secrets() {
        return secrets;
    }

    void put(Board next) {
        board = next;
    }

    void put(AllSecrets next) {
        secrets = next;
    }
}
