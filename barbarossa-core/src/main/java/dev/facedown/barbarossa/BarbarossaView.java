package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.barbarossa.internal.rules.LegalCommands;
import dev.facedown.barbarossa.internal.rules.Legality;
import dev.facedown.barbarossa.internal.state.Board;
import dev.facedown.barbarossa.internal.state.TurnState.Cursed;
import dev.facedown.barbarossa.internal.state.TurnState.Turn;
import dev.facedown.barbarossa.internal.state.View;
import dev.facedown.table.Outcome;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The game as one viewer may know it, and a player's whole notebook: the public board plus the viewer's own riddles,
 * letters and guesses. Nothing else can be reached from it. Immutable, and equal by value.
 */
public final class BarbarossaView {
    private final View view;

    /** What the game is waiting for. While {@link #curser()} is present, this is the curse's phase, not the turn's. */
    public enum Phase {
        /** Players are making their sculptures. */
        SCULPTING,
        /** The active player is to roll or spend gems. */
        MOVING,
        /** The active player, on the letter dwarf, is to ask for a letter or be done. */
        LETTER,
        /** The active player is to ask a question, or be done and go on to step 2. */
        STEP_ONE,
        /** The active player, or a curser who can no longer have a letter, is to ask, guess or be done. */
        STEP_TWO,
        /** A maker is to answer or disallow the waiting question. */
        ANSWERING,
        /** A maker is to judge the waiting guess. */
        JUDGING,
        /** The curser has spent a stone, and is to ask for a letter, ask a question, guess or be done. */
        CURSING,
        /** The curser is to spend another stone or be done. */
        CURSE_AGAIN,
        /** The game has ended. */
        OVER
    }

    /** Whether a player is still in the game. */
    public enum Status {
        /** Still playing. */
        IN,
        /** Out, by choice: no turns, no points, no settlement and no win. */
        RESIGNED
    }

    /** What everyone can see of one player. Immutable, and equal by value. A later release may add methods. */
    public sealed interface Player permits Standing {
        /** Returns where they sit. */
        Seat seat();

        /** Returns whether they are still in. */
        Status status();

        /** Returns their score, from the floor to the goal. Once the game is over it includes the settlement. */
        int score();

        /** Returns their gems. */
        int gems();

        /** Returns their curse stones. */
        int stones();

        /** Returns the number of their pawn's tile in the {@linkplain BarbarossaRules#ring() ring}, from 1. */
        int tile();
    }

    BarbarossaView(View view) {
        this.view = view;
    }

    View unwrap() {
        return view;
    }

    private Board board() {
        return view.board();
    }

    /** Returns whose view this is. */
    public Viewer viewer() {
        return view.viewer();
    }

    /** Returns the game's options, with its ring, goal and floor. */
    public BarbarossaRules rules() {
        return board().rules();
    }

    /** Returns what the game is waiting for. */
    public Phase phase() {
        return board().phase();
    }

    /** Returns the seats that the game is waiting for, ascending. A player who merely may curse is not among them. */
    public List<Seat> awaiting() {
        return board().awaiting();
    }

    /** Returns whether the game has ended. */
    public boolean isOver() {
        return board().isOver();
    }

    /**
     * Returns how the game ended, or nothing while it goes on. Its reason is one of {@link Outcome}'s own, or one in
     * {@link BarbarossaCodes}.
     */
    public Optional<Outcome> outcome() {
        return board().outcome();
    }

    /** Returns the winners, ascending. There are none until the game is over, or if it was aborted. */
    public List<Seat> winners() {
        return board().winners();
    }

    /** Returns every player, by seat number, those who resigned included. */
    public List<Player> seats() {
        return new WrappedList<>(board().seats(), Standing::new);
    }

    /**
     * Returns one player.
     *
     * @throws IllegalArgumentException if the game has no such seat
     */
    public Player seat(Seat seat) {
        return new Standing(board().seat(seat));
    }

    /** Returns whose turn it is, frozen or not. It is nobody's in sculpting, or once the game is over. */
    public Optional<Seat> active() {
        return Optional.ofNullable(board().turn()).map(Turn::actor);
    }

    /** Returns who has interrupted the turn with a curse, if anyone has. */
    public Optional<Seat> curser() {
        return board().turnState() instanceof Cursed cursed ? Optional.of(cursed.actor()) : Optional.empty();
    }

    /** Returns how many sculptures each player makes: 3 with three seats, and otherwise 2. */
    public int sculpturesEach() {
        return board().sculpturesEach();
    }

    /** Returns how many sculptures the viewer has yet to make. */
    public int sculpturesLeft() {
        return view.sculpturesLeft();
    }

    /** Returns every sculpture made so far, by number, those that have left the stage included. */
    public List<Sculpture> sculptures() {
        return new WrappedList<>(board().sculptures(), Sculpture::new);
    }

    /**
     * Returns one sculpture.
     *
     * @throws IllegalArgumentException if none has this number
     */
    public Sculpture sculpture(int number) {
        return new Sculpture(board().sculpture(number));
    }

    /** Returns the numbers of the others' sculptures on the stage that the viewer has yet to solve, ascending. */
    public List<Integer> targets() {
        return view.targets();
    }

    /** Returns what a maker gains or loses by each peg of this game, in order. */
    public List<Integer> pegTable() {
        return board().pegTable();
    }

    /** Returns the number of pegs placed so far. */
    public int pegsUsed() {
        return board().pegsUsed();
    }

    /** Returns what the next peg gives its sculpture's maker, negative for a loss, unless all pegs are used. */
    public OptionalInt nextPeg() {
        return board().nextPeg();
    }

    /** Returns how many more questions the present step or stone allows, which is 0 outside one. */
    public int questionsLeft() {
        return board().questionsLeft();
    }

    /** Returns the question that a maker is to answer now. */
    public Optional<Question> waitingQuestion() {
        return view.waitingQuestion().map(Question::new);
    }

    /** Returns the turn's question while a curse keeps it from being answered. */
    public Optional<Question> frozenQuestion() {
        return view.frozenQuestion().map(Question::new);
    }

    /** Returns the guess that a maker is to judge now, with its text for those two players alone. */
    public Optional<Attempt> waitingGuess() {
        return view.waitingGuess().map(Attempt::new);
    }

    /** Returns what the viewer's own sculptures are, in the order made. */
    public List<Riddle> riddles() {
        return view.secrets().riddles();
    }

    /** Returns what a sculpture is, if the viewer made it. */
    public Optional<Riddle> riddle(int sculpture) {
        return view.secrets().riddle(sculpture);
    }

    /** Returns the letters that the viewer asked for, in order, each with its answer. */
    public List<Clue> letters() {
        return new WrappedList<>(view.secrets().letters(), Clue::new);
    }

    /** Returns the viewer's own guesses in order, with their text, and without one that still waits. */
    public List<Attempt> guesses() {
        return new WrappedList<>(view.secrets().guesses(), Attempt::new);
    }

    /** Returns the guesses at the viewer's sculptures in order, with their text, and without one that still waits. */
    public List<Attempt> guessesReceived() {
        return new WrappedList<>(view.secrets().guessesReceived(), Attempt::new);
    }

    /**
     * Returns what the viewer may do now, in the order of {@link Choice.Type}. A command other than resigning is
     * accepted exactly when it fits one of these and its text is sound. A seat that is not awaited may still curse.
     */
    public List<Choice> choices() {
        return new WrappedList<>(LegalCommands.of(board(), viewer(), view.secrets()), Choice::new);
    }

    /** Returns the viewer's choice of this type, if they have one now. */
    public Optional<Choice> choice(Choice.Type type) {
        requireNonNull(type, "type");
        return choices().stream().filter(choice -> choice.type() == type).findFirst();
    }

    /** Returns why the viewer's command would be refused, or nothing if it is legal. A spectator is never awaited. */
    public Optional<Rejection> check(BarbarossaCommand command) {
        return Optional.ofNullable(Legality.check(board(), viewer(), view.secrets(), command));
    }

    @JsonValue
    @JsonRawValue
    private String toJackson() {
        return BarbarossaJson.INSTANCE.writeView(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BarbarossaView that && view.equals(that.view);
    }

    /** Returns a hash of what is public alone, since a topic could be worked out from a hash that included it. */
    @Override
    public int hashCode() {
        return view.hashCode();
    }

    @Override
    public String toString() {
        return "BarbarossaView[for " + viewer() + ", " + board() + "]";
    }
}
