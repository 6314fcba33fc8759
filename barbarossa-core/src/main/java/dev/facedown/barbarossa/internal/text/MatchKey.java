package dev.facedown.barbarossa.internal.text;

import java.util.List;
import java.util.Locale;

/** The form in which a guess is compared: without the differences of spelling that do not make it wrong. */
public final class MatchKey {
    private static final int UMLAUT = 0x0308;

    /** Romanian and Turkish keyboards give either for the same letter. */
    private static final char COMMA_BELOW = '\u0326';

    private static final char CEDILLA = '\u0327';

    /** Letters whose accent is a stroke, which Unicode does not take apart, and the same without it. */
    private static final String STROKED = "øłđħ";

    private static final String UNSTROKED = "oldh";

    private MatchKey() {}

    /** Takes letters from {@link LetterSplitter}. */
    public static String of(List<String> letters, Orthography orthography) {
        return unified(folded(letters, orthography, false), orthography);
    }

    /**
     * Returns the form in which a match binds the maker. With no language, nobody knows whether an accent makes another
     * word, as it does in año and dừa, so Latin accents stay, but for those of ä, ö and ü.
     */
    public static String binding(List<String> letters, Orthography orthography) {
        boolean keepsAccents = orthography.equals(Orthography.GENERAL);
        return unified(folded(letters, orthography, keepsAccents), orthography);
    }

    /**
     * Returns what two wordings of a topic list share if they match at any table. It folds less than a guess does, since
     * a list may hold both of two words that a careless keyboard would not tell apart, as νόμος and νομός.
     */
    public static String identity(String wording, Locale language) {
        Orthography own = Orthography.of(language);
        String general = folded(LetterSplitter.split(wording, Orthography.GENERAL), Orthography.GENERAL, false);
        return own.ownLetters().isEmpty()
                ? general
                : general + " " + folded(LetterSplitter.split(wording, own), own, false);
    }

    /** Returns what two names of a topic list share if they are one word. Accents stay, since rada is not řada. */
    public static String spelling(String name, Locale language) {
        Orthography own = Orthography.of(language);
        return folded(LetterSplitter.split(name, own), own, true);
    }

    private static String unified(String key, Orthography orthography) {
        return Kana.withBForV(PlainText.is(key) ? key : KeyboardSpellings.unified(key, orthography));
    }

    private static String folded(List<String> letters, Orthography orthography, boolean keepsAccents) {
        StringBuilder joined = new StringBuilder(letters.size());
        for (String letter : letters) {
            joined.append(letter);
        }
        String text = joined.toString();
        if (Characters.isAscii(text)) {
            return text;
        }
        return PlainText.is(text) ? Kana.asHiragana(text) : withPlainSpelling(text, orthography, keepsAccents);
    }

    private static String withPlainSpelling(String letters, Orthography orthography, boolean keepsAccents) {
        String apart = Unicode.nfd(letters).replace(COMMA_BELOW, CEDILLA);
        StringBuilder plain = new StringBuilder(letters.length());
        int base = 0;
        int previous = 0;
        for (int c : apart.codePoints().toArray()) {
            if (!Characters.isMark(c)) {
                base = c;
                plain.appendCodePoint(keepsAccents || orthography.hasOwn(c) ? Kana.asHiragana(c) : plain(c));
            } else if (!Script.LATIN.has(base) || orthography.hasOwn(Characters.composed(base, c))) {
                plain.appendCodePoint(c);
            } else if (c == UMLAUT && orthography.spellsOutUmlauts() && "aou".indexOf(previous) >= 0) {
                plain.append('e');
            } else if (keepsAccents) {
                plain.appendCodePoint(c);
            }
            previous = c;
        }
        return Unicode.nfc(plain.toString()).replace("ß", "ss");
    }

    private static int plain(int c) {
        int stroked = STROKED.indexOf(c);
        return stroked < 0 ? Kana.asHiragana(c) : UNSTROKED.charAt(stroked);
    }
}
