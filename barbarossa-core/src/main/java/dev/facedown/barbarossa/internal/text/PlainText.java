package dev.facedown.barbarossa.internal.text;

/**
 * A fast path for the characters of most English and Japanese: ASCII, precomposed kana and the common Han characters.
 * No normal form changes them, and each is a grapheme of its own. A program that meets no others loads no Unicode table.
 */
final class PlainText {
    /** No letters, but every Japanese question has one. */
    private static final String PUNCTUATION = "？！、。・";

    private PlainText() {}

    /** Whether a text has only such characters. */
    static boolean is(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!is(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** Whether a text's letters are its characters in lower case, but for spaces and punctuation. */
    static boolean isSpelledAsTyped(String text) {
        boolean afterKana = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            // A dash after kana is the long vowel, even with a backtick between them.
            if (is(c) ? afterKana && (c == '-' || c == '~' || c == '`') : PUNCTUATION.indexOf(c) < 0) {
                return false;
            }
            afterKana = Kana.isPlain(c);
        }
        return true;
    }

    static boolean isHan(char c) {
        return (c >= '\u4e00' && c <= '\u9fa5') || c == '々';
    }

    private static boolean is(char c) {
        return c < 0x80 || Kana.isPlain(c) || isHan(c);
    }
}
