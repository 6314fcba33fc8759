package dev.facedown.barbarossa;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * How Barbarossa spells a reading and compares a guess. The engine uses exactly these functions, so a bot or a form can
 * know its answers beforehand. They take any text, and are thread-safe.
 *
 * <p>Text is first normalised, so that width, letter case, invisible characters and the many ways to type ー or a
 * voicing mark make no difference. Characters newer than the running JDK may be spelled otherwise by a later one.
 */
public final class Letters {
    private static final Pattern CLUSTER = Pattern.compile("\\X");

    /** The letter that each ASCII character is, or the empty string. Most text needs nothing more. */
    private static final List<String> ASCII = IntStream.range(0, 0x80)
            .mapToObj(c -> String.join("", spell(Character.toString(c))))
            .toList();

    private Letters() {}

    /**
     * Returns a text's letters in lower case: its grapheme clusters, less white space, punctuation and {@code =}. Small
     * kana and ー are letters of their own, so シーディー has five.
     */
    public static List<String> of(String text) {
        if (!isAscii(text)) {
            return Kana.isPlain(text) ? Kana.letters(text) : spell(text);
        }
        List<String> letters = new ArrayList<>(text.length());
        for (int i = 0; i < text.length(); i++) {
            String letter = ASCII.get(text.charAt(i));
            if (!letter.isEmpty()) {
                letters.add(letter);
            }
        }
        return List.copyOf(letters);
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
        return key(of(text));
    }

    /** Returns whether a text can be a reading as far as its letters go: it has one or more, and no Han character. */
    public static boolean isReading(String text) {
        return !hasHan(text) && !of(text).isEmpty();
    }

    static String key(List<String> letters) {
        StringBuilder joined = new StringBuilder(letters.size());
        letters.forEach(joined::append);
        String text = joined.toString();
        if (isAscii(text)) {
            return text;
        }
        return Kana.isPlain(text) ? Kana.asHiragana(text) : Likeness.of(text);
    }

    static boolean hasHan(String text) {
        return !isAscii(text)
                && !Kana.isPlain(text)
                && NormalForm.of(text)
                        .codePoints()
                        .anyMatch(c -> Character.UnicodeScript.of(c) == Character.UnicodeScript.HAN);
    }

    private static List<String> spell(String text) {
        return CLUSTER.matcher(NormalForm.of(text))
                .results()
                .map(cluster -> cluster.group())
                .filter(cluster -> isLetter(cluster.codePointAt(0)))
                .toList();
    }

    private static boolean isLetter(int c) {
        return switch (Character.getType(c)) {
            case Character.CONNECTOR_PUNCTUATION,
                    Character.DASH_PUNCTUATION,
                    Character.START_PUNCTUATION,
                    Character.END_PUNCTUATION,
                    Character.INITIAL_QUOTE_PUNCTUATION,
                    Character.FINAL_QUOTE_PUNCTUATION,
                    Character.OTHER_PUNCTUATION -> false;
            default -> c != '=' && !Typed.isWhiteSpace(c);
        };
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }
}
