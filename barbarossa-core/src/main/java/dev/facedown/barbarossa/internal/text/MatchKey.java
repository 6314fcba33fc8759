package dev.facedown.barbarossa.internal.text;

import java.text.Normalizer;
import java.util.List;

/** The form in which a guess is compared: without the differences of spelling that do not make it wrong. */
public final class MatchKey {
    private static final int UMLAUT = 0x0308;

    /** Letters whose accent is a stroke, which Unicode does not take apart, and the same without it. */
    private static final String STROKED = "øłđħ";

    private static final String UNSTROKED = "oldh";

    private MatchKey() {}

    /** Takes letters from {@link LetterSplitter}. */
    public static String of(List<String> letters) {
        StringBuilder joined = new StringBuilder(letters.size());
        letters.forEach(joined::append);
        String text = joined.toString();
        if (Characters.isAscii(text)) {
            return text;
        }
        return Kana.isPlain(text) ? Kana.asHiragana(text) : withPlainSpelling(text);
    }

    private static String withPlainSpelling(String letters) {
        StringBuilder plain = new StringBuilder(letters.length());
        int previous = 0;
        boolean onLatin = false;
        for (int c :
                Normalizer.normalize(letters, Normalizer.Form.NFD).codePoints().toArray()) {
            if (Character.getType(c) != Character.NON_SPACING_MARK) {
                onLatin = Character.UnicodeScript.of(c) == Character.UnicodeScript.LATIN;
                plain.append(plain(c));
            } else if (!onLatin) {
                plain.appendCodePoint(c);
            } else if (c == UMLAUT && "aou".indexOf(previous) >= 0) {
                plain.append('e');
            }
            previous = c;
        }
        return Normalizer.normalize(plain, Normalizer.Form.NFC);
    }

    private static String plain(int c) {
        int stroked = STROKED.indexOf(c);
        return c == 'ß' ? "ss" : Character.toString(stroked < 0 ? Kana.asHiragana(c) : UNSTROKED.charAt(stroked));
    }
}
