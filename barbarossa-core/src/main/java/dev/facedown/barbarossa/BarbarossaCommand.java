package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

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
        public Sculpt(String topic) {
            this(topic, "", List.of(), "");
        }

        /** Returns none of the fields, as most are secret. */
        @Override
        public String toString() {
            return "Sculpt[]";
        }
    }

    /** Rolls the die, and moves that many tiles. */
    record Roll() implements BarbarossaCommand {}

    /** Spends from 1 gem up to all of them, and moves that many tiles. */
    record SpendGems(int count) implements BarbarossaCommand {}

    /** Asks for the letter at a position, from 1 to 100, of a target's reading. */
    record AskLetter(int sculpture, int position, From from) implements BarbarossaCommand {
        /** Refuses null. */
        public AskLetter {
            requireNonNull(from, "from");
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
    }

    /** Answers the question that waits for this seat. */
    record Answer(Reply answer) implements BarbarossaCommand {
        /** Refuses null. */
        public Answer {
            requireNonNull(answer, "answer");
        }
    }

    /** Refuses the question that waits for this seat, because it simply names a topic. */
    record Disallow() implements BarbarossaCommand {}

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
    }

    /** Gives the verdict on the guess that waits for this seat. A guess that matches cannot be called wrong. */
    record Judge(boolean correct) implements BarbarossaCommand {}

    /** Spends a curse stone, to interrupt another player's turn or to go on with one's own curse. */
    record Curse() implements BarbarossaCommand {}

    /** Declines a letter, or ends a step or a whole curse. */
    record Done() implements BarbarossaCommand {}

    /** Leaves the game for good. It is legal at any moment, and never stale. */
    record Resign() implements BarbarossaCommand {}
}
