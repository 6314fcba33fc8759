package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import java.util.Optional;

/**
 * What has happened. Applying a game's events in order rebuilds its state, as they also say whose decision comes next.
 * A secret is an {@link Optional} that is empty for those who may not know it, and no {@code toString} shows a secret
 * or a player's text.
 */
public sealed interface BarbarossaEvent {
    /** The game opened, and each player is to make this many sculptures. */
    record SculptingBegan(int sculptures) implements BarbarossaEvent {}

    /** A sculpture went on the stage. Only its maker gets the riddle. */
    record SculptureMade(Seat maker, int sculpture, Optional<String> shape, Optional<Riddle> riddle)
            implements BarbarossaEvent {
        /** Refuses null. */
        public SculptureMade {
            requireNonNull(maker, "maker");
            requireNonNull(shape, "shape");
            requireNonNull(riddle, "riddle");
        }

        /** Leaves out the riddle, which is secret, and the shape, which is long. */
        @Override
        public String toString() {
            return "SculptureMade[maker=" + maker + ", sculpture=" + sculpture + "]";
        }
    }

    /** Sculpting or the turn before is over, and this player is to roll or spend gems. */
    record TurnBegan(Seat seat) implements BarbarossaEvent {
        /** Refuses null. */
        public TurnBegan {
            requireNonNull(seat, "seat");
        }
    }

    /** The die showed from 1 to 6 pips. */
    record DieRolled(Seat seat, int pips) implements BarbarossaEvent {
        /** Refuses null. */
        public DieRolled {
            requireNonNull(seat, "seat");
        }
    }

    /** A player paid gems to move. */
    record GemsSpent(Seat seat, int count) implements BarbarossaEvent {
        /** Refuses null. */
        public GemsSpent {
            requireNonNull(seat, "seat");
        }
    }

    /** A pawn went clockwise by some steps, and stopped on the tile with this number, from 1, and this effect. */
    record PawnMoved(Seat seat, int steps, int tile, Tile effect) implements BarbarossaEvent {
        /** Refuses null. */
        public PawnMoved {
            requireNonNull(seat, "seat");
            requireNonNull(effect, "effect");
        }
    }

    /** A player gained a gem, and now has this many. */
    record GemGained(Seat seat, int gems) implements BarbarossaEvent {
        /** Refuses null. */
        public GemGained {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * A player gained or lost points during play.
     *
     * @param points what was due, which is negative for a loss and may be 0
     * @param score the new score, which stops at the floor and at the goal
     */
    record ScoreChanged(Seat seat, int points, int score, Cause cause) implements BarbarossaEvent {
        /** Refuses null. */
        public ScoreChanged {
            requireNonNull(seat, "seat");
            requireNonNull(cause, "cause");
        }
    }

    /** Why a score changed during play. */
    enum Cause {
        /** Another player stopped on a dragon. */
        DRAGON,
        /** Another player stopped on a ghost. */
        GHOST,
        /** The player guessed right. */
        GUESS,
        /** A peg went into the player's sculpture. */
        PEG
    }

    /** A player on the letter dwarf is to ask for a letter, or decline. */
    record LetterOffered(Seat seat) implements BarbarossaEvent {
        /** Refuses null. */
        public LetterOffered {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * A letter was asked for and told.
     *
     * @param letter the answer for the asker and the maker, even if it is that there is none; empty for everyone else
     */
    record LetterGiven(Seat asker, Seat maker, int sculpture, int position, From from, Optional<Letter> letter)
            implements BarbarossaEvent {
        /** Refuses null. */
        public LetterGiven {
            requireNonNull(asker, "asker");
            requireNonNull(maker, "maker");
            requireNonNull(from, "from");
            requireNonNull(letter, "letter");
        }

        /** Leaves out the letter, which is secret. */
        @Override
        public String toString() {
            return "LetterGiven[asker=" + asker + ", maker=" + maker + ", sculpture=" + sculpture + ", position="
                    + position + ", from=" + from + "]";
        }
    }

    /** A player on the "?" tile began step 1, for questions, or step 2, for questions or a guess. */
    record StepBegan(Seat seat, int step) implements BarbarossaEvent {
        /** Refuses null. */
        public StepBegan {
            requireNonNull(seat, "seat");
        }
    }

    /** A question was put to a sculpture's maker, who is to answer or disallow it. */
    record QuestionAsked(Seat asker, Seat maker, int sculpture, String text) implements BarbarossaEvent {
        /** Refuses null. */
        public QuestionAsked {
            requireNonNull(asker, "asker");
            requireNonNull(maker, "maker");
            requireNonNull(text, "text");
        }

        /** Leaves out the text, which a log would keep after an erasure. */
        @Override
        public String toString() {
            return "QuestionAsked[asker=" + asker + ", maker=" + maker + ", sculpture=" + sculpture + "]";
        }
    }

    /** The maker answered the waiting question. */
    record QuestionAnswered(Seat asker, Seat maker, int sculpture, Reply answer) implements BarbarossaEvent {
        /** Refuses null. */
        public QuestionAnswered {
            requireNonNull(asker, "asker");
            requireNonNull(maker, "maker");
            requireNonNull(answer, "answer");
        }
    }

    /** The maker disallowed the waiting question, and the asker carries on. */
    record QuestionDisallowed(Seat asker, Seat maker, int sculpture) implements BarbarossaEvent {
        /** Refuses null. */
        public QuestionDisallowed {
            requireNonNull(asker, "asker");
            requireNonNull(maker, "maker");
        }
    }

    /** A question will get no answer: its sculpture left the stage, its asker resigned, or the game is ending. */
    record QuestionLapsed(Seat asker, int sculpture) implements BarbarossaEvent {
        /** Refuses null. */
        public QuestionLapsed {
            requireNonNull(asker, "asker");
        }
    }

    /** A guess went to a sculpture's maker. Only those two get the text. */
    record GuessMade(Seat guesser, Seat maker, int sculpture, Optional<String> text) implements BarbarossaEvent {
        /** Refuses null. */
        public GuessMade {
            requireNonNull(guesser, "guesser");
            requireNonNull(maker, "maker");
            requireNonNull(text, "text");
        }

        /** Leaves out the text, which is secret. */
        @Override
        public String toString() {
            return "GuessMade[guesser=" + guesser + ", maker=" + maker + ", sculpture=" + sculpture + "]";
        }
    }

    /** The waiting guess got its verdict, from the maker or by automatic judging. */
    record GuessJudged(Seat guesser, Seat maker, int sculpture, boolean correct) implements BarbarossaEvent {
        /** Refuses null. */
        public GuessJudged {
            requireNonNull(guesser, "guesser");
            requireNonNull(maker, "maker");
        }
    }

    /** A guess will get no verdict: its guesser or the maker resigned, or the game is ending. */
    record GuessLapsed(Seat guesser, int sculpture) implements BarbarossaEvent {
        /** Refuses null. */
        public GuessLapsed {
            requireNonNull(guesser, "guesser");
        }
    }

    /** A right guess put a peg in a sculpture. Pegs are numbered from 1 over the whole game. */
    record PegPlaced(Seat guesser, int sculpture, int peg) implements BarbarossaEvent {
        /** Refuses null. */
        public PegPlaced {
            requireNonNull(guesser, "guesser");
        }
    }

    /** A sculpture left the stage, with its second peg or because its maker resigned. */
    record SculptureLeft(int sculpture) implements BarbarossaEvent {}

    /** A player spent a curse stone, and has this many left. The turn is frozen until {@link CurseEnded}. */
    record StoneSpent(Seat seat, int stones) implements BarbarossaEvent {
        /** Refuses null. */
        public StoneSpent {
            requireNonNull(seat, "seat");
        }
    }

    /** The curser has had what a stone buys, and is to spend another or be done. */
    record StoneOffered(Seat seat) implements BarbarossaEvent {
        /** Refuses null. */
        public StoneOffered {
            requireNonNull(seat, "seat");
        }
    }

    /** A player's whole interruption is over. {@link TurnResumed} or {@link TurnBegan} follows. */
    record CurseEnded(Seat seat) implements BarbarossaEvent {
        /** Refuses null. */
        public CurseEnded {
            requireNonNull(seat, "seat");
        }
    }

    /** A frozen turn goes on exactly where it stopped. */
    record TurnResumed(Seat seat) implements BarbarossaEvent {
        /** Refuses null. */
        public TurnResumed {
            requireNonNull(seat, "seat");
        }
    }

    /** A player was done: they declined a letter, or ended their step or curse. */
    record PlayerStopped(Seat seat) implements BarbarossaEvent {
        /** Refuses null. */
        public PlayerStopped {
            requireNonNull(seat, "seat");
        }
    }

    /** The acting player has no sculpture to aim at, so their turn or curse ends. */
    record TargetsRanOut(Seat seat) implements BarbarossaEvent {
        /** Refuses null. */
        public TargetsRanOut {
            requireNonNull(seat, "seat");
        }
    }

    /** A player left the game. */
    record PlayerResigned(Seat seat) implements BarbarossaEvent {
        /** Refuses null. */
        public PlayerResigned {
            requireNonNull(seat, "seat");
        }
    }

    /**
     * At the end, a maker paid for a sculpture that was still on the stage.
     *
     * @param pegs the pegs in it, 0 or 1
     * @param penalty the points due
     * @param score the maker's new score, which stops at the floor
     */
    record SculptureSettled(Seat maker, int sculpture, int pegs, int penalty, int score) implements BarbarossaEvent {
        /** Refuses null. */
        public SculptureSettled {
            requireNonNull(maker, "maker");
        }
    }

    /** At the end, a sculpture's topic and reading became public. */
    record TopicRevealed(Seat maker, int sculpture, String topic, String reading) implements BarbarossaEvent {
        /** Refuses null. */
        public TopicRevealed {
            requireNonNull(maker, "maker");
            requireNonNull(topic, "topic");
            requireNonNull(reading, "reading");
        }

        /** Leaves out the topic and the reading, which a log would keep after an erasure. */
        @Override
        public String toString() {
            return "TopicRevealed[maker=" + maker + ", sculpture=" + sculpture + "]";
        }
    }

    /** The game is over. No event follows. */
    record GameEnded(Outcome outcome) implements BarbarossaEvent {
        /** Refuses null. */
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
