package dev.facedown.barbarossa;

import java.util.List;

/**
 * How Barbarossa spells a reading and compares a guess, unless the rules name a language, whose {@link Alphabet} then
 * does. The engine uses exactly these functions, so a bot or a form can know its answers beforehand. They take any
 * text, and are thread-safe.
 *
 * <p>Text is first normalised, so that width, letter case, invisible characters and the many ways to type ー or a
 * voicing mark make no difference.
 *
 * <p>Where one letter ends is the running JDK's rule, and differs between JDKs for ordinary words of Hindi and its
 * relatives: कुत्ता has 3 letters on Java 17, and 2 on Java 25. So does any character that is newer than one of them. A
 * {@linkplain Riddle#letters sculpture's letters} are therefore stored when it is made.
 */
public final class Letters {
    private Letters() {}

    /**
     * Returns a text's letters in lower case: its grapheme clusters, less white space, punctuation, apostrophes of any
     * kind and {@code =}. Small kana and ー are letters of their own, so シーディー has five.
     */
    public static List<String> of(String text) {
        return Alphabet.GENERAL.letters(text);
    }

    /** Returns whether two texts have the same {@linkplain #key key}, and it is not empty. */
    public static boolean match(String one, String other) {
        return Alphabet.GENERAL.match(one, other);
    }

    /**
     * Returns the form in which a text is compared: its letters joined, with katakana as hiragana, ß as ss, ä ö ü as ae
     * oe ue, and other accents off Latin letters. It also unites the spellings that keyboards and capitals force, such
     * as œ and oe, ё and е, or ヴァ and バ. Voicing marks and small kana still differ. A later release may fold more, so
     * do not store it.
     */
    public static String key(String text) {
        return Alphabet.GENERAL.key(text);
    }

    /** Returns whether a text can be a reading as far as its letters go: it has one or more, and no Han character. */
    public static boolean isReading(String text) {
        return Alphabet.GENERAL.isReading(text);
    }
}
