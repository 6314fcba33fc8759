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

/**
 * The secret solution of a sculpture: its topic, its reading and its synonyms. Only the sculpture's maker receives the
 * riddle. Riddles are immutable, and equal by value.
 */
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

    /** Returns the thing that the sculpture represents, as the maker typed it but with outer white space trimmed. */
    public String topic() {
        return topic;
    }

    /**
     * Returns the spelling from which letters are given, as the maker typed it but with outer white space trimmed. If
     * the maker gave no reading, the reading is the topic.
     */
    public String reading() {
        return reading;
    }

    /**
     * Returns the letters of the reading. They were stored when the sculpture was made, so they do not depend on the
     * JDK that is running now.
     */
    public List<String> letters() {
        return letters;
    }

    /** Returns the other names that count as right guesses. They stay secret even after the game. */
    public List<String> synonyms() {
        return synonyms;
    }

    /**
     * Returns the {@linkplain BarbarossaRules#language language} in the game's rules, or empty if the rules have none.
     */
    public Optional<Locale> language() {
        return language;
    }

    /**
     * Returns whether a guess {@linkplain Alphabet#match matches} the topic, the reading or a synonym. This is the
     * verdict that automatic judging gives, and the verdict of a maker who times out.
     */
    public boolean matches(String guess) {
        return hasName(guess, MatchKey::of);
    }

    /**
     * Returns whether the maker is forbidden to judge a guess wrong. The maker must accept any guess that
     * {@linkplain #matches matches}, with one exception.
     *
     * <p>The exception applies when the game has no language, or has a language that is handled like {@link Letters},
     * such as German or Japanese. The engine then cannot tell whether an accent makes a different word, as it does in
     * "ano" and "año". So if a guess matches only after Latin accents other than ä, ö and ü are removed, the maker may
     * give either verdict.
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

    /** Returns a string with only the sculpture's number, because the rest is secret. */
    @Override
    public String toString() {
        return "Riddle[sculpture " + sculpture + "]";
    }
}
