package dev.facedown.barbarossa;

import dev.facedown.barbarossa.internal.text.LetterSplitter;
import dev.facedown.barbarossa.internal.text.MatchKey;
import dev.facedown.barbarossa.internal.text.NormalForm;
import java.util.List;

/**
 * How Barbarossa spells a reading and compares a guess. The engine uses exactly these functions, so a bot or a form can
 * know its answers beforehand. They take any text, and are thread-safe.
 *
 * <p>Text is first normalised, so that width, letter case, invisible characters and the many ways to type ー or a
 * voicing mark make no difference. Characters newer than the running JDK may be spelled otherwise by a later one.
 */
public final class Letters {
    private Letters() {}

    /**
     * Returns a text's letters in lower case: its grapheme clusters, less white space, punctuation and {@code =}. Small
     * kana and ー are letters of their own, so シーディー has five.
     */
    public static List<String> of(String text) {
        return LetterSplitter.split(text);
    }

    /** Returns whether two texts have the same {@linkplain #key key}, and it is not empty. */
    public static boolean match(String one, String other) {
        String key = key(one);
        return key.equals(key(other)) && !key.isEmpty();
    }

    /**
     * Returns the form in which a text is compared: its letters joined, with katakana as hiragana, ß as ss, ä ö ü as ae
     * oe ue, and other accents off Latin letters. Voicing marks and small kana still differ.
     */
    public static String key(String text) {
        return MatchKey.of(of(text));
    }

    /** Returns whether a text can be a reading as far as its letters go: it has one or more, and no Han character. */
    public static boolean isReading(String text) {
        return !NormalForm.hasHan(text) && !of(text).isEmpty();
    }
}
