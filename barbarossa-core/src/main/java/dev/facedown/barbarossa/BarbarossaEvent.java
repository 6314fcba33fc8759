package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.Optional;

/**
 * A fact about something that happened in a game of Barbarossa. Each kind of event is a nested record. Applying a
 * game's events in order rebuilds the game's state, including whose decision comes next.
 *
 * <p>Three events have a secret: {@link SculptureMade}, {@link LetterGiven} and {@link GuessMade}. The secret is an
 * {@link Optional} that is empty for viewers who may not know it. No {@code toString} shows a secret or a player's
 * text.
 *
 * <p>A component named {@code sculpture} is a {@linkplain Sculpture#number() sculpture's number}, and {@code maker} is
 * the player who made that sculpture.
 *
 * <p>In JSON, {@code type} is the record's name with a lower-case first letter, such as {@code "dieRolled"}. Each
 * component is a key with the same name, and the key of an empty {@code Optional} is absent. Only {@link LetterGiven}
 * has an extra key.
 */
public sealed interface BarbarossaEvent {
    /**
     * The start of the game, at which the players begin to sculpt.
     *
     * @param sculptures the number of sculptures that each player makes
     */
    record SculptingBegan(int sculptures) implements BarbarossaEvent {}

    /**
     * The arrival of a new sculpture on the stage.
     *
     * @param shape what everyone sees, or empty if the sculpture has no shape
     * @param riddle the secret topic, reading, letters and synonyms. It is empty for everyone but the maker.
     */
    record SculptureMade(Seat maker, int sculpture, Optional<String> shape, Optional<Riddle> riddle)
            implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public SculptureMade {
            requireNonNull(maker, "maker");
            requireNonNull(shape, "shape");
            requireNonNull(riddle, "riddle");
        }

        /** Returns a string without the riddle, which is secret, and without the shape, which is long. */
        @Override
        public String toString() {
            return "SculptureMade[maker=" + maker + ", sculpture=" + sculpture + "]";
        }
    }

    /**
     * The start of a player's turn. The game now waits for the player to roll or to spend gems.
     *
     * @param seat the player whose turn it is
     */
    record TurnBegan(Seat seat) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public TurnBegan {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * A player's roll of the die.
     *
     * @param pips the number rolled, from 1 to 6
     */
    record DieRolled(Seat seat, int pips) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public DieRolled {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * A player's payment of gems to move.
     *
     * @param count the number of gems paid
     */
    record GemsSpent(Seat seat, int count) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public GemsSpent {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * The move of a player's pawn, clockwise around the ring of tiles.
     *
     * @param steps the number of tiles moved
     * @param tile the number of the tile where the pawn stopped, counted from 1
     * @param effect the kind of that tile
     */
    record PawnMoved(Seat seat, int steps, int tile, Tile effect) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public PawnMoved {
            requireNonNull(seat, "seat");
            requireNonNull(effect, "effect");
        }
    }

    /**
     * A player's gain of one gem, on a gem tile.
     *
     * @param gems the player's new total of gems
     */
    record GemGained(Seat seat, int gems) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public GemGained {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * A gain or loss of points during play. Losses at the end of the game are {@link SculptureSettled} events instead.
     *
     * @param points the points that were due. The number is negative for a loss, and may be 0.
     * @param score the player's new score. A score stops at the floor and at the goal, so it may have changed by less
     *     than the points that were due.
     */
    record ScoreChanged(Seat seat, int points, int score, Cause cause) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public ScoreChanged {
            requireNonNull(seat, "seat");
            requireNonNull(cause, "cause");
        }
    }

    /** The reason why a score changed during play. */
    enum Cause {
        /** Another player stopped on a dragon tile. */
        DRAGON,
        /** Another player stopped on a ghost tile. */
        GHOST,
        /** The player made a right guess. */
        GUESS,
        /** Another player's right guess put a peg in this player's sculpture. */
        PEG
    }

    /**
     * The offer of a letter to a player who stopped on the letter dwarf's tile. The game now waits for the player to
     * ask for a letter or to decline.
     */
    record LetterOffered(Seat seat) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public LetterOffered {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * A request for a letter, together with the engine's answer. The position is public, and the answer is secret.
     *
     * <p>In JSON, the answer takes two keys. {@code kind} is the {@link Letter.Kind}, and {@code letter} is the
     * letter's text. If the reading is too short, {@code kind} is {@code "none"} and {@code letter} is absent. For a
     * viewer who may not know the answer, both keys are absent.
     *
     * @param position the position that was asked for, counted from 1
     * @param from the end of the reading from which the position is counted
     * @param letter the answer, which is present for the asker and the maker even if the reading has no letter at that
     *     position. It is empty for everyone else.
     */
    record LetterGiven(Seat asker, Seat maker, int sculpture, int position, From from, Optional<Letter> letter)
            implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public LetterGiven {
            requireNonNull(asker, "asker");
            requireNonNull(maker, "maker");
            requireNonNull(from, "from");
            requireNonNull(letter, "letter");
        }

        /** Returns a string without the letter, which is secret. */
        @Override
        public String toString() {
            return "LetterGiven[asker=" + asker + ", maker=" + maker + ", sculpture=" + sculpture + ", position="
                    + position + ", from=" + from + "]";
        }
    }

    /**
     * The start of step 1 or step 2 for a player on the question tile. Step 1 allows questions. Step 2 allows questions
     * or one guess.
     *
     * @param step 1 or 2
     */
    record StepBegan(Seat seat, int step) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public StepBegan {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * A yes/no question to a sculpture's maker. The game now waits for the maker to answer or disallow the question.
     *
     * @param text the question, which everyone sees
     */
    record QuestionAsked(Seat asker, Seat maker, int sculpture, String text) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public QuestionAsked {
            requireNonNull(asker, "asker");
            requireNonNull(maker, "maker");
            requireNonNull(text, "text");
        }

        /** Returns a string without the text, because a log would keep the text after an erasure. */
        @Override
        public String toString() {
            return "QuestionAsked[asker=" + asker + ", maker=" + maker + ", sculpture=" + sculpture + "]";
        }
    }

    /** The maker's answer to the waiting question. */
    record QuestionAnswered(Seat asker, Seat maker, int sculpture, Reply answer) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public QuestionAnswered {
            requireNonNull(asker, "asker");
            requireNonNull(maker, "maker");
            requireNonNull(answer, "answer");
        }
    }

    /** The maker's refusal of the waiting question. The asker continues in the same step. */
    record QuestionDisallowed(Seat asker, Seat maker, int sculpture) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public QuestionDisallowed {
            requireNonNull(asker, "asker");
            requireNonNull(maker, "maker");
        }
    }

    /**
     * The cancellation of a waiting question, which will get no answer. Either the sculpture left the stage, the asker
     * resigned, or the game is ending.
     */
    record QuestionLapsed(Seat asker, int sculpture) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public QuestionLapsed {
            requireNonNull(asker, "asker");
        }
    }

    /**
     * A player's guess at a sculpture's topic.
     *
     * @param text the guess, which is empty for everyone but the guesser and the maker
     */
    record GuessMade(Seat guesser, Seat maker, int sculpture, Optional<String> text) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public GuessMade {
            requireNonNull(guesser, "guesser");
            requireNonNull(maker, "maker");
            requireNonNull(text, "text");
        }

        /** Returns a string without the text, which is secret. */
        @Override
        public String toString() {
            return "GuessMade[guesser=" + guesser + ", maker=" + maker + ", sculpture=" + sculpture + "]";
        }
    }

    /** The verdict on the waiting guess, from the maker or from automatic judging. */
    record GuessJudged(Seat guesser, Seat maker, int sculpture, boolean correct) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public GuessJudged {
            requireNonNull(guesser, "guesser");
            requireNonNull(maker, "maker");
        }
    }

    /**
     * The cancellation of a waiting guess, which will get no verdict. Either the guesser or the maker resigned, or the
     * game is ending.
     */
    record GuessLapsed(Seat guesser, int sculpture) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public GuessLapsed {
            requireNonNull(guesser, "guesser");
        }
    }

    /**
     * The placing of a peg in a sculpture, after a right guess.
     *
     * @param peg the peg's number, counted from 1 over the whole game
     */
    record PegPlaced(Seat guesser, int sculpture, int peg) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public PegPlaced {
            requireNonNull(guesser, "guesser");
        }
    }

    /** The removal of a sculpture from the stage, because it got its second peg or because its maker resigned. */
    record SculptureLeft(int sculpture) implements BarbarossaEvent {}

    /**
     * The spending of a curse stone, which begins or continues a curse. The interrupted turn is frozen until
     * {@link CurseEnded}.
     *
     * @param seat the curser
     * @param stones the number of stones that the curser has left
     */
    record StoneSpent(Seat seat, int stones) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public StoneSpent {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * The offer to continue a curse, once the curser has used up a stone. The game now waits for the curser to send
     * {@link BarbarossaCommand.Curse} or {@link BarbarossaCommand.Done}.
     */
    record StoneOffered(Seat seat) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public StoneOffered {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * The end of a player's whole curse. {@link TurnResumed} or {@link TurnBegan} follows.
     *
     * @param seat the curser
     */
    record CurseEnded(Seat seat) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public CurseEnded {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * The continuation of a turn after a curse, exactly where the turn stopped.
     *
     * @param seat the player whose turn it is
     */
    record TurnResumed(Seat seat) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public TurnResumed {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * A player's decision to stop, sent as {@link BarbarossaCommand.Done}. The player declined a letter, or ended a
     * step or a curse.
     */
    record PlayerStopped(Seat seat) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public PlayerStopped {
            requireNonNull(seat, "seat");
        }
    }

    /** The early end of a player's turn or curse, because the player has no sculpture left to solve. */
    record TargetsRanOut(Seat seat) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public TargetsRanOut {
            requireNonNull(seat, "seat");
        }
    }

    /** A player's resignation from the game. */
    record PlayerResigned(Seat seat) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public PlayerResigned {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * A maker's penalty for a sculpture that is still on the stage at the end of the game.
     *
     * @param pegs the number of pegs in the sculpture, which is 0 or 1
     * @param penalty the points that the maker was due to lose, without a minus sign
     * @param score the maker's new score, which stops at the floor
     */
    record SculptureSettled(Seat maker, int sculpture, int pegs, int penalty, int score) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public SculptureSettled {
            requireNonNull(maker, "maker");
        }
    }

    /** The publication of a sculpture's topic and reading at the end of the game. */
    record TopicRevealed(Seat maker, int sculpture, String topic, String reading) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public TopicRevealed {
            requireNonNull(maker, "maker");
            requireNonNull(topic, "topic");
            requireNonNull(reading, "reading");
        }

        /** Returns a string without the topic and the reading, because a log would keep them after an erasure. */
        @Override
        public String toString() {
            return "TopicRevealed[maker=" + maker + ", sculpture=" + sculpture + "]";
        }
    }

    /** The end of the game. No event follows. */
    record GameEnded(Outcome outcome) implements BarbarossaEvent {
        /** Creates the event. No argument may be null. */
        public GameEnded {
            requireNonNull(outcome, "outcome");
        }
    }

    @JsonValue
    @JsonRawValue
    private String toJackson() {
        return ForJackson.write(this);
    }
}
