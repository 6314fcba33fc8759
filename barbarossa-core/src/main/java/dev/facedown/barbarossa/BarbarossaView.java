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
 * A snapshot of a game of Barbarossa that holds only what one viewer may know. The viewer is a player or a spectator. A
 * view has the public board, with every question, letter request and verdict so far. A player's view also has that
 * player's own riddles, letters and guesses. No other secret can be reached from a view.
 *
 * <p>Views are immutable, and equal by value. {@link Barbarossa} defines the game's terms.
 *
 * <h2>JSON</h2>
 *
 * <p>Each key in a view's JSON has the name of the method that returns the same value. The same holds for the objects
 * inside a view, such as a {@link Sculpture} or a {@link Choice}. A key is absent if its value does not apply. The
 * exceptions are described at {@link #active()}, {@link #curser()}, {@link Player}, {@link Sculpture#isOnStage()} and
 * {@link Clue}. {@link BarbarossaJson} says where to find the full schema.
 */
public final class BarbarossaView {
    private final View view;

    /**
     * The kind of decision that a game of Barbarossa is waiting for. During a curse, the phase describes the curse and
     * not the interrupted turn.
     */
    public enum Phase {
        /** The players are making their sculptures. */
        SCULPTING,
        /** The active player must roll or spend gems. */
        MOVING,
        /** The active player is on the letter dwarf's tile, and may ask for a letter or decline. */
        LETTER,
        /** The active player may ask a question, or stop and go on to step 2. */
        STEP_ONE,
        /**
         * The active player may ask a question, guess or stop. This is also the phase of a curser whose stone can no
         * longer buy a letter.
         */
        STEP_TWO,
        /** A maker must answer or disallow the waiting question. */
        ANSWERING,
        /** A maker must judge the waiting guess. */
        JUDGING,
        /** The curser has just spent a stone, and may ask for a letter, ask a question, guess or stop. */
        CURSING,
        /** The curser has used up a stone, and may spend another stone or stop. */
        CURSE_AGAIN,
        /** The game has ended. */
        OVER
    }

    /** A player's status: still in the game, or resigned. */
    public enum Status {
        /** The player is still in the game. */
        IN,
        /** The player chose to leave the game. The player takes no turns, gains and loses no points, and cannot win. */
        RESIGNED
    }

    /**
     * The public facts about one player, such as their score and gems. Instances are immutable, and equal by value. A
     * later release may add methods.
     *
     * <p>In JSON, a player who has resigned also has the key {@code exit}. Its value is 1 for the first player to
     * resign, 2 for the second, and so on.
     */
    public sealed interface Player permits Standing {
        /** Returns the player's seat. */
        Seat seat();

        /** Returns whether the player is still in the game or has resigned. */
        Status status();

        /**
         * Returns the player's score, which is between the rules' floor and goal. Once the game is over, the score
         * includes the penalties for unsolved sculptures.
         */
        int score();

        /** Returns the number of gems that the player has. */
        int gems();

        /** Returns the number of curse stones that the player has. */
        int stones();

        /**
         * Returns the number of the tile that the player's pawn is on. The tiles of the
         * {@linkplain BarbarossaRules#ring() ring} are numbered from 1.
         */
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

    /** Returns the seat or the spectator that this view is for. In JSON, the key is absent for a spectator. */
    public Viewer viewer() {
        return view.viewer();
    }

    /** Returns the options of this game, which include the ring of tiles and the limits of the score. */
    public BarbarossaRules rules() {
        return board().rules();
    }

    /** Returns the kind of decision that the game is waiting for. */
    public Phase phase() {
        return board().phase();
    }

    /**
     * Returns the seats that the game is waiting for, in ascending order. The game does not wait for a player who
     * merely has the option to curse.
     */
    public List<Seat> awaiting() {
        return board().awaiting();
    }

    /** Returns whether the game has ended. */
    public boolean isOver() {
        return board().isOver();
    }

    /**
     * Returns how the game ended, or empty if the game is not over. The outcome's reason is one of the constants in
     * {@link Outcome} or in {@link BarbarossaCodes}.
     */
    public Optional<Outcome> outcome() {
        return board().outcome();
    }

    /** Returns the winners in seat order. The list is empty if the game is not over, or was aborted. */
    public List<Seat> winners() {
        return board().winners();
    }

    /** Returns all the players in seat order, including those who have resigned. */
    public List<Player> seats() {
        return new WrappedList<>(board().seats(), Standing::new);
    }

    /**
     * Returns the player in one seat.
     *
     * @throws IllegalArgumentException if the game has no such seat
     */
    public Player seat(Seat seat) {
        return new Standing(board().seat(seat));
    }

    /**
     * Returns the player whose turn it is, even while a curse interrupts that turn. The result is empty during
     * sculpting and after the game.
     *
     * <p>In JSON, this player is the {@code seat} of the object {@code turn}. That object has two more keys.
     * {@code stage} is the phase that the turn has reached, and is never {@code "answering"} or {@code "judging"}.
     * {@code asked} is the number of questions asked in the current step.
     */
    public Optional<Seat> active() {
        return Optional.ofNullable(board().turn()).map(Turn::actor);
    }

    /**
     * Returns the player who is interrupting the turn with a curse, or empty if there is no curse.
     *
     * <p>In JSON, this player is the {@code seat} of the object {@code curse}, which has the same keys as
     * {@linkplain #active() the turn's object}. There, {@code asked} is the number of questions asked for the current
     * stone.
     */
    public Optional<Seat> curser() {
        return board().turnState() instanceof Cursed cursed ? Optional.of(cursed.actor()) : Optional.empty();
    }

    /** Returns the number of sculptures that each player makes: 3 in a game of three players, and otherwise 2. */
    public int sculpturesEach() {
        return board().sculpturesEach();
    }

    /** Returns the number of sculptures that the viewer still has to make. */
    public int sculpturesLeft() {
        return view.sculpturesLeft();
    }

    /**
     * Returns every sculpture made so far, in order of number. The list includes sculptures that have left the stage.
     */
    public List<Sculpture> sculptures() {
        return new WrappedList<>(board().sculptures(), Sculpture::new);
    }

    /**
     * Returns the sculpture with this number.
     *
     * @throws IllegalArgumentException if no sculpture has this number
     */
    public Sculpture sculpture(int number) {
        return new Sculpture(board().sculpture(number));
    }

    /**
     * Returns the numbers of the viewer's targets, in ascending order. A target is another player's sculpture that is
     * on the stage, and that the viewer has not solved. A spectator, or a player who has resigned, has no targets.
     */
    public List<Integer> targets() {
        return view.targets();
    }

    /** Returns the points that a maker gains or loses for this game's first peg, its second peg, and so on. */
    public List<Integer> pegTable() {
        return board().pegTable();
    }

    /** Returns the number of pegs placed so far. */
    public int pegsUsed() {
        return board().pegsUsed();
    }

    /**
     * Returns the points that the next peg will give to the maker of the solved sculpture. The number is negative for a
     * loss. The result is empty once all the pegs are used.
     */
    public OptionalInt nextPeg() {
        return board().nextPeg();
    }

    /**
     * Returns the number of questions that the current step or curse stone still allows. The number is 0 when no step
     * or stone is in progress.
     */
    public int questionsLeft() {
        return board().questionsLeft();
    }

    /** Returns the question that a maker must answer now, or empty if there is none. */
    public Optional<Question> waitingQuestion() {
        return view.waitingQuestion().map(Question::new);
    }

    /**
     * Returns the unanswered question of a turn that a curse has interrupted, or empty if there is none. The question
     * cannot be answered until the curse ends.
     */
    public Optional<Question> frozenQuestion() {
        return view.frozenQuestion().map(Question::new);
    }

    /**
     * Returns the guess that a maker must judge now, or empty if there is none. The guess has its text only in the
     * views of the guesser and the maker.
     */
    public Optional<Attempt> waitingGuess() {
        return view.waitingGuess().map(Attempt::new);
    }

    /** Returns the secrets of the viewer's own sculptures, in the order in which the viewer made them. */
    public List<Riddle> riddles() {
        return view.secrets().riddles();
    }

    /** Returns the secrets of a sculpture, or empty unless the viewer made that sculpture. */
    public Optional<Riddle> riddle(int sculpture) {
        return view.secrets().riddle(sculpture);
    }

    /** Returns the viewer's own requests for letters, oldest first, each with its answer. */
    public List<Clue> letters() {
        return new WrappedList<>(view.secrets().letters(), Clue::new);
    }

    /**
     * Returns the viewer's own guesses, oldest first, each with its text. A guess that is still waiting for its verdict
     * is not in the list.
     */
    public List<Attempt> guesses() {
        return new WrappedList<>(view.secrets().guesses(), Attempt::new);
    }

    /**
     * Returns the other players' guesses at the viewer's sculptures, oldest first, each with its text. A guess that is
     * still waiting for its verdict is not in the list.
     */
    public List<Attempt> guessesReceived() {
        return new WrappedList<>(view.secrets().guessesReceived(), Attempt::new);
    }

    /**
     * Returns the kinds of command that the viewer may send now, in the order of {@link Choice.Type}. Resigning is
     * never listed. Any other command is accepted if and only if it fits one of these choices and its text is valid.
     *
     * <p>A player may be able to curse while the game is not waiting for that player. Offer each player their choices
     * after every update, and not only when the player is awaited.
     */
    public List<Choice> choices() {
        return new WrappedList<>(LegalCommands.of(board(), viewer(), view.secrets()), Choice::new);
    }

    /** Returns the viewer's choice of this type, or empty if the viewer may not send such a command now. */
    public Optional<Choice> choice(Choice.Type type) {
        requireNonNull(type, "type");
        return choices().stream().filter(choice -> choice.type() == type).findFirst();
    }

    /**
     * Returns the reason why the table would reject this command from the viewer, or empty if the command is legal.
     * This method does not play the command. A spectator has no legal commands.
     */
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

    /**
     * Returns a hash code of the public information only. If the hash code included a topic, someone could find the
     * topic by trying words against the hash code.
     */
    @Override
    public int hashCode() {
        return view.hashCode();
    }

    @Override
    public String toString() {
        return "BarbarossaView[for " + viewer() + ", " + board() + "]";
    }
}
