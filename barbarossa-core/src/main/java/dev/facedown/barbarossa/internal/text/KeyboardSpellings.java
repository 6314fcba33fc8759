package dev.facedown.barbarossa.internal.text;

import java.util.Map;
import java.util.regex.Pattern;

/** Brings together the spellings that ordinary keyboards and capitals force on a word. */
final class KeyboardSpellings {
    private static final Map<Integer, String> VARIANTS = Map.ofEntries(
            variant('œ', "oe"),
            variant('æ', "ae"),
            variant('ı', "i"),
            variant('ς', "σ"),
            variant('և', "եւ"),
            // Hebrew's final kaf, mem, nun, pe and tsadi.
            variant('\u05da', "\u05db"),
            variant('\u05dd', "\u05de"),
            variant('\u05df', "\u05e0"),
            variant('\u05e3', "\u05e4"),
            variant('\u05e5', "\u05e6"),
            // Alef wasla, and the Persian yeh and kaf.
            variant('\u0671', "\u0627"),
            variant('\u06cc', "\u064a"),
            variant('\u06a9', "\u0643"));

    private static final int ALEF = 0x0627;
    private static final int HAMZA_ABOVE = 0x0654;
    private static final int GRAVE = 0x0300;
    private static final int ACUTE = 0x0301;

    /** Vietnamese is written both hòa and hoà. The vowel and the tone are matched apart. */
    private static final Pattern EARLY_TONE =
            Pattern.compile("([ou])([\u0300\u0301\u0303\u0309\u0323])((?<=o.)[ae]|(?<=u.)y)");

    private KeyboardSpellings() {}

    private static Map.Entry<Integer, String> variant(int typed, String usual) {
        return Map.entry(typed, usual);
    }

    /** Takes letters whose kana and Latin accents {@link MatchKey} has folded. */
    static String unified(String key, Orthography orthography) {
        StringBuilder usual = new StringBuilder(key.length());
        int base = 0;
        for (int c : Unicode.nfd(key).codePoints().toArray()) {
            if (!Characters.isMark(c)) {
                base = c;
                append(usual, c, orthography);
            } else if (!isOptional(c, base) || orthography.hasOwn(Characters.composed(base, c))) {
                usual.appendCodePoint(c);
            }
        }
        // The capitals of և are ԵՒ or ԵՎ.
        String text = usual.toString().replace("եւ", "եվ");
        return Unicode.nfc(
                orthography.hasVietnameseTones() ? EARLY_TONE.matcher(text).replaceAll("$1$3$2") : text);
    }

    private static void append(StringBuilder usual, int c, Orthography orthography) {
        if (Character.isDigit(c)) {
            usual.append(Character.digit(c, 10));
        } else if (VARIANTS.containsKey(c) && !orthography.hasOwn(c)) {
            usual.append(VARIANTS.get(c));
        } else {
            usual.appendCodePoint(c);
        }
    }

    /** Whether writers commonly leave this mark off this letter. */
    private static boolean isOptional(int mark, int base) {
        if (Script.ARABIC.has(base)) {
            return mark != HAMZA_ABOVE || base == ALEF;
        } else if (Script.CYRILLIC.has(base)) {
            // Stress marks, and the dots of ё. Macedonian ѓ and ќ are letters, as й is.
            return mark == GRAVE
                    || (mark == ACUTE ? base != 'г' && base != 'к' : Characters.composed(base, mark) == 'ё');
        }
        return Script.GREEK.has(base) || Script.HEBREW.has(base);
    }
}
