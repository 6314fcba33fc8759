package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.text.LetterSplitter;
import dev.facedown.barbarossa.internal.text.MatchKey;
import dev.facedown.barbarossa.internal.text.Orthography;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a sculpture is, as only its maker knows it. Immutable, and equal by value. */
public final class Riddle implements Part {
    private final int sculpture;
    private final String topic;
    private final String reading;
    private final List<String> letters;
    private final List<String> synonyms;
    private final Optional<Locale> language;

    Riddle(
            int sculpture,
            String topic,
            String reading,
            List<String> letters,
            List<String> synonyms,
            Optional<Locale> language) {
        if (letters.isEmpty() || letters.contains("")) {
            throw new IllegalArgumentException("a reading needs letters, and none may be empty");
        }
        this.sculpture = sculpture;
        this.topic = topic;
        this.reading = reading;
        this.letters = List.copyOf(letters);
        this.synonyms = List.copyOf(synonyms);
        this.language = language;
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

    /** Returns the {@linkplain BarbarossaRules#language language} of its game's rules, if they name one. */
    public Optional<Locale> language() {
        return language;
    }

    /** Returns whether a guess {@linkplain Alphabet#match matches} the topic, the reading or a synonym. */
    public boolean matches(String guess) {
        return hasName(guess, MatchKey::of);
    }

    /**
     * Returns whether the maker cannot call a guess wrong. That is so if it {@linkplain #matches matches}, with one
     * exception. Where no language's alphabet decides, a guess that matches only once Latin accents other than ä, ö and
     * ü are dropped, such as ano for año, is left to the maker.
     */
    public boolean mustAccept(String guess) {
        return hasName(guess, MatchKey::binding);
    }

    private boolean hasName(String guess, BiFunction<List<String>, Orthography, String> keyOfLetters) {
        Orthography orthography = language.map(Orthography::of).orElse(Orthography.GENERAL);
        UnaryOperator<String> keyOf = text -> keyOfLetters.apply(LetterSplitter.split(text, orthography), orthography);
        String key = keyOf.apply(guess);
        // The stored letters are not always the reading's today, if another release or JDK spelled them.
        return !key.isEmpty()
                && (key.equals(keyOfLetters.apply(letters, orthography))
                        || key.equals(keyOf.apply(reading))
                        || key.equals(keyOf.apply(topic))
                        || synonyms.stream().map(keyOf).anyMatch(key::equals));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Riddle that
                && sculpture == that.sculpture
                && topic.equals(that.topic)
                && reading.equals(that.reading)
                && letters.equals(that.letters)
                && synonyms.equals(that.synonyms)
                && language.equals(that.language);
    }

    @Override
    public int hashCode() {
        return Objects.hash(sculpture, topic, reading, letters, synonyms, language);
    }

    /** Returns only the sculpture's number, as the rest is secret. */
    @Override
    public String toString() {
        return "Riddle[sculpture " + sculpture + "]";
    }
}
