package dev.facedown.barbarossa;

import java.util.List;

/**
 * Static functions that split text into letters and compare guesses, exactly as the engine does. A bot or a form can
 * use them to predict the engine's answers. If a game's rules name a language, use that language's {@link Alphabet}
 * instead. The functions accept any text, and are thread-safe.
 *
 * <p>Each function first normalises the text. Character width, letter case and invisible characters therefore make no
 * difference. Neither do the many ways to type the Japanese long vowel mark ー or a voicing mark.
 *
 * <p>The running JDK decides where one letter ends and the next begins, and JDKs can disagree. They do so for ordinary
 * words in Hindi and related languages: कुत्ता has 3 letters on Java 17, and 2 on Java 25. They can also disagree about
 * a character that only the newer JDK knows. A {@linkplain Riddle#letters sculpture's letters} are therefore stored
 * when the sculpture is made.
 */
public final class Letters {
    private Letters() {}

    /**
     * Splits a text into letters, in lower case. A letter is a grapheme cluster. White space, punctuation, apostrophes
     * of any kind and {@code =} are left out. Each small kana and each ー counts as a letter, so シーディー has five
     * letters.
     */
    public static List<String> of(String text) {
        return Alphabet.GENERAL.letters(text);
    }

    /**
     * Returns whether two texts count as the same word. They do if their {@linkplain #key keys} are equal and not
     * empty.
     */
    public static boolean match(String one, String other) {
        return Alphabet.GENERAL.match(one, other);
    }

    /**
     * Returns the normalised form by which a text is compared. The key is the text's letters joined together, with
     * these changes:
     *
     * <ul>
     *   <li>Katakana becomes hiragana. Voicing marks and small kana still make a difference.
     *   <li>ß becomes ss, and ä, ö and ü become ae, oe and ue. Other accents are removed from Latin letters.
     *   <li>Spellings that differ only because of a keyboard or capital letters become the same. Examples are œ and oe,
     *       ё and е, and ヴァ and バ.
     * </ul>
     *
     * <p>Do not store a key, because a later release may treat more spellings as equal.
     */
    public static String key(String text) {
        return Alphabet.GENERAL.key(text);
    }

    /**
     * Returns whether a text has letters that allow it to be a reading. A reading needs at least one letter, and must
     * have no Han character (kanji). This method does not check the limits that apply to all text, such as length.
     */
    public static boolean isReading(String text) {
        return Alphabet.GENERAL.isReading(text);
    }
}
