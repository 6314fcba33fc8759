package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.json.Json;
import java.util.List;

/**
 * A move that a player asks to make in Barbarossa. Each kind of move is a nested record.
 * {@link BarbarossaView#choices()} describes the commands that a player may send now.
 *
 * <p>A command identifies a sculpture by its {@linkplain Sculpture#number() number}, counted from 0. A letter request,
 * a question or a guess must name one of the sender's {@linkplain BarbarossaView#targets() targets}.
 *
 * <p>A constructor throws only for a null argument. The game checks everything else when the command is sent, and
 * answers a mistake with a rejection. The game trims white space from both ends of every text but a shape, and then
 * applies the length limit. A text of over 10,000 UTF-16 units is too long, whatever it contains. Blank text, control
 * characters and lone surrogates are rejected, unless a record says otherwise.
 *
 * <p>In JSON, {@code type} is the record's name with a lower-case first letter, as in
 * <code>{"type":"askLetter","sculpture":3,"position":2,"from":"end"}</code>.
 */
public sealed interface BarbarossaCommand {
    /**
     * A command to make a sculpture. It is for the phase {@code SCULPTING}. A sculpture cannot be changed afterwards.
     * In JSON, only {@code topic} is required.
     *
     * @param topic the thing that the sculpture represents, in up to 100 code points. It is secret until the game ends.
     * @param reading the spelling from which letters are given, in up to 100 code points, or blank to use the topic. It
     *     must pass {@link Alphabet#isReading}, so a topic such as 電話 needs a reading such as でんわ.
     * @param synonyms up to 10 other names that count as right guesses, each of up to 100 code points. They stay secret
     *     even after the game.
     * @param shape what everyone sees, such as a model or the address of an image, or blank for no shape. It may have
     *     up to 2,048 code points, including tabs and line breaks. The engine never interprets it.
     */
    record Sculpt(String topic, String reading, List<String> synonyms, String shape) implements BarbarossaCommand {
        /** Creates the command. No argument may be null. */
        public Sculpt {
            requireNonNull(topic, "topic");
            requireNonNull(reading, "reading");
            synonyms = List.copyOf(synonyms);
            requireNonNull(shape, "shape");
        }

        /** Creates a command for a sculpture whose reading is its topic, with no synonyms and no shape. */
        @JsonIgnore // Or Jackson would read a bare string as this.
        public Sculpt(String topic) {
            this(topic, "", List.of(), "");
        }

        /** Returns a string with none of the fields, because most of them are secret. */
        @Override
        public String toString() {
            return "Sculpt[]";
        }

        @JsonCreator
        private static Sculpt fromJackson(Json json) {
            return ForJackson.read(json, Sculpt.class);
        }
    }

    /** A command to roll the die and move that many tiles. It is for the phase {@code MOVING}. */
    record Roll() implements BarbarossaCommand {
        @JsonCreator
        private static Roll fromJackson(Json json) {
            return ForJackson.read(json, Roll.class);
        }
    }

    /**
     * A command to pay gems instead of rolling, and move one tile for each gem. It is for the phase {@code MOVING}.
     *
     * @param count the number of gems to pay, from 1 to all that the sender has
     */
    record SpendGems(int count) implements BarbarossaCommand {
        @JsonCreator
        private static SpendGems fromJackson(Json json) {
            return ForJackson.read(json, SpendGems.class);
        }
    }

    /**
     * A command to ask for one letter of a sculpture's reading. It is for the phases {@code LETTER} and
     * {@code CURSING}. The engine answers immediately, with the letter or with the fact that the reading is shorter.
     *
     * @param sculpture the number of one of the sender's targets
     * @param position the letter's position, from 1 to 100
     * @param from the end of the reading from which the position is counted
     */
    record AskLetter(int sculpture, int position, From from) implements BarbarossaCommand {
        /** Creates the command. No argument may be null. */
        public AskLetter {
            requireNonNull(from, "from");
        }

        @JsonCreator
        private static AskLetter fromJackson(Json json) {
            return ForJackson.read(json, AskLetter.class);
        }
    }

    /**
     * A command to ask a sculpture's maker a yes/no question. It is for the phases {@code STEP_ONE}, {@code STEP_TWO}
     * and {@code CURSING}. Everyone sees the question and the answer.
     *
     * @param sculpture the number of one of the sender's targets
     * @param text the question, in up to 500 code points. Each line break or tab becomes a space.
     */
    record Ask(int sculpture, String text) implements BarbarossaCommand {
        /** Creates the command. No argument may be null. */
        public Ask {
            requireNonNull(text, "text");
        }

        /** Returns a string without the text, because nobody else may see a question that is rejected. */
        @Override
        public String toString() {
            return "Ask[sculpture=" + sculpture + "]";
        }

        @JsonCreator
        private static Ask fromJackson(Json json) {
            return ForJackson.read(json, Ask.class);
        }
    }

    /**
     * A maker's command to answer the waiting question. It is for the phase {@code ANSWERING}.
     *
     * @param answer the maker's answer
     */
    record Answer(Reply answer) implements BarbarossaCommand {
        /** Creates the command. No argument may be null. */
        public Answer {
            requireNonNull(answer, "answer");
        }

        @JsonCreator
        private static Answer fromJackson(Json json) {
            return ForJackson.read(json, Answer.class);
        }
    }

    /**
     * A maker's command to refuse the waiting question because the question simply names a topic. It is for the phase
     * {@code ANSWERING}. The asker continues in the same step.
     */
    record Disallow() implements BarbarossaCommand {
        @JsonCreator
        private static Disallow fromJackson(Json json) {
            return ForJackson.read(json, Disallow.class);
        }
    }

    /**
     * A command to guess a sculpture's topic. It is for the phases {@code STEP_TWO} and {@code CURSING}. Only the
     * guesser and the maker see the text.
     *
     * @param sculpture the number of one of the sender's targets
     * @param text the guess, in up to 100 code points
     */
    record Guess(int sculpture, String text) implements BarbarossaCommand {
        /** Creates the command. No argument may be null. */
        public Guess {
            requireNonNull(text, "text");
        }

        /** Returns a string without the text, which is secret. */
        @Override
        public String toString() {
            return "Guess[sculpture=" + sculpture + "]";
        }

        @JsonCreator
        private static Guess fromJackson(Json json) {
            return ForJackson.read(json, Guess.class);
        }
    }

    /**
     * A maker's command to give the verdict on the waiting guess. It is for the phase {@code JUDGING}.
     *
     * @param correct whether the guess is right. False is rejected if the maker
     *     {@linkplain Riddle#mustAccept must accept} the guess.
     */
    record Judge(boolean correct) implements BarbarossaCommand {
        @JsonCreator
        private static Judge fromJackson(Json json) {
            return ForJackson.read(json, Judge.class);
        }
    }

    /**
     * A command to spend a curse stone, which buys one letter or one step 2. A player sends it to interrupt another
     * player's turn, without being awaited. In the phase {@code CURSE_AGAIN}, the curser sends it to continue the
     * curse. Step 2 and another player's curse cannot be interrupted.
     */
    record Curse() implements BarbarossaCommand {
        @JsonCreator
        private static Curse fromJackson(Json json) {
            return ForJackson.read(json, Curse.class);
        }
    }

    /**
     * A command to decline a letter, end a step or end a whole curse. It is for the phases {@code LETTER},
     * {@code STEP_ONE}, {@code STEP_TWO}, {@code CURSING} and {@code CURSE_AGAIN}.
     */
    record Done() implements BarbarossaCommand {
        @JsonCreator
        private static Done fromJackson(Json json) {
            return ForJackson.read(json, Done.class);
        }
    }

    /**
     * A command to leave the game permanently. A player who is still in the game may send it at any time, and it is
     * never rejected as stale. {@link BarbarossaView#choices()} never lists it.
     */
    record Resign() implements BarbarossaCommand {
        @JsonCreator
        private static Resign fromJackson(Json json) {
            return ForJackson.read(json, Resign.class);
        }
    }

    @JsonCreator
    private static BarbarossaCommand fromJackson(Json json) {
        return ForJackson.read(json, BarbarossaCommand.class);
    }

    @JsonValue
    @JsonRawValue
    private String toJackson() {
        return ForJackson.write(this);
    }
}
