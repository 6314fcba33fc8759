package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.text.MatchKey;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a sculpture is, as only its maker knows it. Immutable, and equal by value. */
public final class Riddle {
    private final int sculpture;
    private final String topic;
    private final String reading;
    private final List<String> letters;
    private final List<String> synonyms;

    Riddle(int sculpture, String topic, String reading, List<String> letters, List<String> synonyms) {
        if (letters.isEmpty() || letters.contains("")) {
            throw new IllegalArgumentException("a reading needs letters, and none may be empty");
        }
        this.sculpture = sculpture;
        this.topic = topic;
        this.reading = reading;
        this.letters = List.copyOf(letters);
        this.synonyms = List.copyOf(synonyms);
    }

    /** Returns the sculpture's number. */
    public int sculpture() {
        return sculpture;
    }

    /** Returns the topic as it was typed, less outer white space. */
    public String topic() {
        return topic;
    }

    /** Returns the reading as it was typed, less outer white space, or the topic if none was given. */
    public String reading() {
        return reading;
    }

    /** Returns the reading's letters as they were spelled when the sculpture was made, whichever JDK runs now. */
    public List<String> letters() {
        return letters;
    }

    /** Returns the other names that count as right. They stay secret after the game. */
    public List<String> synonyms() {
        return synonyms;
    }

    /** Returns whether a guess {@linkplain Letters#match matches} the topic, the reading or a synonym. */
    public boolean matches(String guess) {
        String key = Letters.key(guess);
        if (key.isEmpty()) {
            return false;
        }
        boolean matches = key.equals(MatchKey.of(letters)) || key.equals(Letters.key(topic));
        for (String synonym : synonyms) {
            matches = matches || key.equals(Letters.key(synonym));
        }
        return matches;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Riddle that
                && sculpture == that.sculpture
                && topic.equals(that.topic)
                && reading.equals(that.reading)
                && letters.equals(that.letters)
                && synonyms.equals(that.synonyms);
    }

    @Override
    public int hashCode() {
        return Objects.hash(sculpture, topic, reading, letters, synonyms);
    }

    /** Returns only the sculpture's number, as the rest is secret. */
    @Override
    public String toString() {
        return "Riddle[sculpture " + sculpture + "]";
    }
}
