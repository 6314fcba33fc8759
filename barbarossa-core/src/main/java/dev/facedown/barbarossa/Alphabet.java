package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.text.LanguageCodes;
import dev.facedown.barbarossa.internal.text.LetterSplitter;
import dev.facedown.barbarossa.internal.text.MatchKey;
import dev.facedown.barbarossa.internal.text.Orthography;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The functions of {@link Letters} for one language, as the option {@linkplain BarbarossaRules#language language} sets
 * them. What the language counts as a letter of its own stays distinct, as ñ does in Spanish. A mere accent is ignored,
 * as in pingüino, and case follows the language's rules. Immutable, and equal to any that spells alike.
 */
public final class Alphabet {
    static final Alphabet GENERAL = new Alphabet(Orthography.GENERAL);

    private final Orthography orthography;

    private Alphabet(Orthography orthography) {
        this.orthography = orthography;
    }

    /**
     * Returns a language's alphabet. A three-letter code means its two-letter one. {@link Locale#ROOT}, and a language
     * that has no rules of its own here, spell as {@link Letters} does.
     *
     * @throws IllegalArgumentException if the locale names no language, such as {@code cz} or
     *     {@code new Locale("de_DE")}
     */
    public static Alphabet of(Locale language) {
        if (!language.getLanguage().isEmpty()) {
            LanguageCodes.checked(language);
        }
        return new Alphabet(Orthography.of(language));
    }

    /** Returns a text's {@linkplain Letters#of letters}, in this language's lower case. */
    public List<String> letters(String text) {
        return LetterSplitter.split(text, orthography);
    }

    /** Returns whether two texts have the same {@linkplain #key key}, and it is not empty. */
    public boolean match(String one, String other) {
        String key = key(one);
        return key.equals(key(other)) && !key.isEmpty();
    }

    /** Returns the form in which a text is compared. A later release may fold more, so do not store it. */
    public String key(String text) {
        return MatchKey.of(letters(text), orthography);
    }

    /** Returns whether a text can be a reading: it has a letter, and no Han character unless this is Chinese. */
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
