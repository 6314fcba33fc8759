package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.text.LanguageCodes;
import dev.facedown.barbarossa.internal.text.LetterSplitter;
import dev.facedown.barbarossa.internal.text.MatchKey;
import dev.facedown.barbarossa.internal.text.Orthography;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One language's rules for splitting text into letters and for comparing guesses. An alphabet offers the functions of
 * {@link Letters} for that language. A game uses the alphabet of its
 * {@linkplain BarbarossaRules#language language option}, which {@link BarbarossaRules#alphabet()} returns.
 *
 * <p>A character that the language counts as a letter of its own stays distinct, so in Spanish "año" does not match
 * "ano". Any other Latin accent is ignored, so "pingüino" matches "pinguino". Upper and lower case follow the
 * language's rules.
 *
 * <p>Alphabets are immutable. Two alphabets are equal if they spell and compare text in the same way.
 */
public final class Alphabet {
    static final Alphabet GENERAL = new Alphabet(Orthography.GENERAL);

    private final Orthography orthography;

    private Alphabet(Orthography orthography) {
        this.orthography = orthography;
    }

    /**
     * Returns a language's alphabet. The language code is read as {@link BarbarossaRules.Builder#language} describes,
     * so {@code spa} means {@code es}. {@link Locale#ROOT}, and any language that has no special rules in this library,
     * give an alphabet that behaves like {@link Letters}.
     *
     * @throws IllegalArgumentException if the locale's language is not a language code, as with {@code cz} or
     *     {@code new Locale("de_DE")}
     */
    public static Alphabet of(Locale language) {
        if (!language.getLanguage().isEmpty()) {
            LanguageCodes.checked(language);
        }
        return new Alphabet(Orthography.of(language));
    }

    /** Splits a text into {@linkplain Letters#of letters}, in this language's lower case. */
    public List<String> letters(String text) {
        return LetterSplitter.split(text, orthography);
    }

    /**
     * Returns whether two texts count as the same word. They do if their {@linkplain #key keys} are equal and not
     * empty.
     */
    public boolean match(String one, String other) {
        String key = key(one);
        return key.equals(key(other)) && !key.isEmpty();
    }

    /**
     * Returns the normalised form by which this alphabet compares a text. Do not store a key, because a later release
     * may treat more spellings as equal.
     */
    public String key(String text) {
        return MatchKey.of(letters(text), orthography);
    }

    /**
     * Returns whether a text has letters that allow it to be a reading. A reading needs at least one letter. It may
     * contain Han characters (kanji) only if the language is Chinese.
     */
    public boolean isReading(String text) {
        return orthography.isReading(text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Alphabet that && orthography.equals(that.orthography);
    }

    @Override
    public int hashCode() {
        return orthography.hashCode();
    }

    @Override
    public String toString() {
        return "Alphabet[" + orthography.ownLetters() + "]";
    }
}
