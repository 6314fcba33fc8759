package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.json.Json;
import java.util.List;

/**
 * What a player can do. Constructors refuse only null: anything else that is wrong gets a rejection. A sculpture is
 * named by its {@linkplain Sculpture#number() number}, from 0.
 */
public sealed interface BarbarossaCommand {
    /**
     * Makes a sculpture, which cannot be changed afterwards.
     *
     * @param topic what it is, in up to 100 code points; secret until the game ends
     * @param reading how the topic is spelled for letters, with no Han character; blank if that is the topic itself
     * @param synonyms up to 10 other names that count as right; secret for good
     * @param shape what everyone sees, in up to 2,048 code points that the engine never reads; blank for none
     */
    record Sculpt(String topic, String reading, List<String> synonyms, String shape) implements BarbarossaCommand {
        /** Refuses null. */
        public Sculpt {
            requireNonNull(topic, "topic");
            requireNonNull(reading, "reading");
            synonyms = List.copyOf(synonyms);
            requireNonNull(shape, "shape");
        }

        /** Makes a sculpture that reads as its topic, with no synonym and no shape. */
        @JsonIgnore // Or Jackson would read a bare string as this.
        public Sculpt(String topic) {
            this(topic, "", List.of(), "");
        }

        /** Returns none of the fields, as most are secret. */
        @Override
        public String toString() {
            return "Sculpt[]";
        }

        @JsonCreator
        private static Sculpt fromJackson(Json json) {
            return ForJackson.read(json, Sculpt.class);
        }
    }

    /** Rolls the die, and moves that many tiles. */
    record Roll() implements BarbarossaCommand {
        @JsonCreator
        private static Roll fromJackson(Json json) {
            return ForJackson.read(json, Roll.class);
        }
    }

    /** Spends from 1 gem up to all of them, and moves that many tiles. */
    record SpendGems(int count) implements BarbarossaCommand {
        @JsonCreator
        private static SpendGems fromJackson(Json json) {
            return ForJackson.read(json, SpendGems.class);
        }
    }

    /** Asks for the letter at a position, from 1 to 100, of a target's reading. */
    record AskLetter(int sculpture, int position, From from) implements BarbarossaCommand {
        /** Refuses null. */
        public AskLetter {
            requireNonNull(from, "from");
        }

        @JsonCreator
        private static AskLetter fromJackson(Json json) {
            return ForJackson.read(json, AskLetter.class);
        }
    }

    /** Asks a target's maker a yes/no question of up to 500 code points, in public. */
    record Ask(int sculpture, String text) implements BarbarossaCommand {
        /** Refuses null. */
        public Ask {
            requireNonNull(text, "text");
        }

        /** Leaves out the text, which nobody else sees unless the question is accepted. */
        @Override
        public String toString() {
            return "Ask[sculpture=" + sculpture + "]";
        }

        @JsonCreator
        private static Ask fromJackson(Json json) {
            return ForJackson.read(json, Ask.class);
        }
    }

    /** Answers the question that waits for this seat. */
    record Answer(Reply answer) implements BarbarossaCommand {
        /** Refuses null. */
        public Answer {
            requireNonNull(answer, "answer");
        }

        @JsonCreator
        private static Answer fromJackson(Json json) {
            return ForJackson.read(json, Answer.class);
        }
    }

    /** Refuses the question that waits for this seat, because it simply names a topic. */
    record Disallow() implements BarbarossaCommand {
        @JsonCreator
        private static Disallow fromJackson(Json json) {
            return ForJackson.read(json, Disallow.class);
        }
    }

    /** Names a target's topic in up to 100 code points, for its maker's eyes only. */
    record Guess(int sculpture, String text) implements BarbarossaCommand {
        /** Refuses null. */
        public Guess {
            requireNonNull(text, "text");
        }

        /** Leaves out the text, which is secret. */
        @Override
        public String toString() {
            return "Guess[sculpture=" + sculpture + "]";
        }

        @JsonCreator
        private static Guess fromJackson(Json json) {
            return ForJackson.read(json, Guess.class);
        }
    }

    /** Gives the verdict on the guess that waits for this seat. {@link Riddle#mustAccept} can leave no choice. */
    record Judge(boolean correct) implements BarbarossaCommand {
        @JsonCreator
        private static Judge fromJackson(Json json) {
            return ForJackson.read(json, Judge.class);
        }
    }

    /** Spends a curse stone, to interrupt another player's turn or to go on with one's own curse. */
    record Curse() implements BarbarossaCommand {
        @JsonCreator
        private static Curse fromJackson(Json json) {
            return ForJackson.read(json, Curse.class);
        }
    }

    /** Declines a letter, or ends a step or a whole curse. */
    record Done() implements BarbarossaCommand {
        @JsonCreator
        private static Done fromJackson(Json json) {
            return ForJackson.read(json, Done.class);
        }
    }

    /** Leaves the game for good. It is legal at any moment, and never stale. */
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
