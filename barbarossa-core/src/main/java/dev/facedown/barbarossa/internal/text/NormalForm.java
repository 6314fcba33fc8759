package dev.facedown.barbarossa.internal.text;

import java.util.Locale;
import java.util.regex.Pattern;

/** Brings the many ways of typing a word to one, from which its letters are taken. */
public final class NormalForm {
    /** The acute accent and the backtick, which people type for an apostrophe, and what NFKC would turn into them. */
    private static final String STRAY_ACCENTS = "´`｀\u1fef\u1ffd";

    private static final Locale TURKISH = new Locale("tr");
    private static final int JOINER = 0x200D;
    private static final int BLACK_FLAG = 0x1F3F4;
    private static final int NONE = 0;

    private NormalForm() {}

    /** Returns whether a text has a Han character, in any of the ways that one can be typed. */
    public static boolean hasHan(String text) {
        if (!PlainText.isSpelledAsTyped(text)) {
            return of(text, Orthography.GENERAL).codePoints().anyMatch(Script.HAN::has);
        }
        for (int i = 0; i < text.length(); i++) {
            if (PlainText.isHan(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a text has a Han character or a kana. */
    public static boolean hasJapanese(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c >= 'ぁ' && c <= 'ヺ') || (c >= 'ｦ' && c <= 'ﾝ')) {
                return true;
            }
        }
        return hasHan(text);
    }

    static String of(String text, Orthography orthography) {
        String composed = lengthenVowels(compose(joinVoicingMarks(dropUnseen(text))));
        // Lower case leaves the dot of İ behind as a mark.
        return composed.toLowerCase(orthography.hasDotlessI() ? TURKISH : Locale.ROOT)
                .replace("i\u0307", "i");
    }

    /** NFKC, but without cutting in two the Armenian letter և, or the vowel am of Thai and Lao. */
    private static String compose(String text) {
        String[] parts = text.split("և", -1);
        for (int i = 0; i < parts.length; i++) {
            parts[i] = Unicode.nfkc(parts[i]);
        }
        String composed = String.join("և", parts);
        return composed.indexOf('\u0e4d') < 0 && composed.indexOf('\u0ecd') < 0 ? composed : VowelAm.joined(composed);
    }

    /** Within an emoji, a joiner binds two pictures and tags spell a flag. Elsewhere they are only invisible. */
    private static String dropUnseen(String text) {
        int[] typed = text.codePoints()
                .filter(c -> STRAY_ACCENTS.indexOf(c) < 0 && !Characters.isVariationSelector(c))
                .toArray();
        StringBuilder kept = new StringBuilder(text.length());
        int base = NONE;
        for (int i = 0; i < typed.length; i++) {
            int c = typed[i];
            if (Character.getType(c) != Character.FORMAT) {
                base = isSkinTone(c) ? base : c;
                kept.appendCodePoint(c);
            } else if (c == JOINER
                    ? i + 1 < typed.length && isPicture(base) && isPicture(typed[i + 1])
                    : base == BLACK_FLAG && c >= 0xE0020) {
                kept.appendCodePoint(c);
            }
        }
        return kept.toString();
    }

    /** Turns a standalone ゛ or ゜ after kana into its combining form, since NFKC would put a space before it. */
    private static String joinVoicingMarks(String text) {
        StringBuilder joined = new StringBuilder(text);
        for (int i = 1; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c == '゛' || c == '゜') && isKana(text.codePointBefore(i))) {
                joined.setCharAt(i, c == '゛' ? '\u3099' : '\u309a');
            }
        }
        return joined.toString();
    }

    private static String lengthenVowels(String text) {
        StringBuilder lengthened = new StringBuilder(text.length());
        boolean afterKana = false;
        for (int typed : text.codePoints().toArray()) {
            int c = afterKana && isDash(typed) ? 'ー' : typed;
            lengthened.appendCodePoint(c);
            if (!Characters.isMark(c)) {
                afterKana = c == 'ー' || isKana(c);
            }
        }
        return lengthened.toString();
    }

    private static boolean isSkinTone(int c) {
        return c >= 0x1F3FB && c <= 0x1F3FF;
    }

    /**
     * Java 17 has no test for Extended_Pictographic. But only such a character forms one grapheme cluster with a
     * zero-width joiner and another emoji, here a heart.
     */
    private static boolean isPicture(int c) {
        return Unicode.graphemes(new String(new int[] {c, JOINER, '❤'}, 0, 3)).size() == 1;
    }

    private static boolean isKana(int c) {
        return c >= 'ぁ' && (Script.HIRAGANA.has(c) || Script.KATAKANA.has(c));
    }

    private static boolean isDash(int c) {
        return Character.getType(c) == Character.DASH_PUNCTUATION || c == '~' || c == '−' || c == '─';
    }

    /** The vowel's ring and its stem, between which some type the tone mark. */
    private static final class VowelAm {
        private static final Pattern THAI = Pattern.compile("\u0e4d([\u0e48-\u0e4b]?)\u0e32");
        private static final Pattern LAO = Pattern.compile("\u0ecd([\u0ec8-\u0ecb]?)\u0eb2");

        static String joined(String text) {
            return LAO.matcher(THAI.matcher(text).replaceAll("$1\u0e33")).replaceAll("$1\u0eb3");
        }
    }
}
