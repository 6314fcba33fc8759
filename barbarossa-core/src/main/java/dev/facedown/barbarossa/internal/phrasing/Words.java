package dev.facedown.barbarossa.internal.phrasing;

import dev.facedown.barbarossa.internal.text.Unicode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Cuts text into words. */
public final class Words {
    private Words() {}

    /** Returns the runs of letters and digits. An apostrophe parts two words, as in "it's" and "l'eau". */
    public static List<String> of(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        // NFKC would make a space and a mark of the acute accent that people type for an apostrophe.
        String normal = Unicode.nfkc(text.replace('´', ' ')) + " ";
        for (int i = 0; i < normal.length(); ) {
            int c = normal.codePointAt(i);
            i += Character.charCount(c);
            if (isOfAWord(c)) {
                word.appendCodePoint(c);
            } else if (word.length() > 0 && Character.getType(c) != Character.FORMAT) {
                words.add(word.toString());
                word.setLength(0);
            }
        }
        return words;
    }

    /** An emoji counts, since it may turn a question into another. */
    private static boolean isOfAWord(int c) {
        return switch (Character.getType(c)) {
            case Character.NON_SPACING_MARK, Character.COMBINING_SPACING_MARK, Character.OTHER_SYMBOL -> true;
            case Character.MATH_SYMBOL -> c != '~';
            default -> Character.isLetterOrDigit(c);
        };
    }

    /** Takes the s off an English plural or verb. The result need not be a word, only the same for both forms. */
    static String stem(String typed) {
        String word = typed.toLowerCase(Locale.ROOT);
        int length = word.length();
        if (length < 4 || !word.endsWith("s") || word.endsWith("ss") || word.endsWith("us") || word.endsWith("is")) {
            return word;
        }
        if (word.endsWith("ies") && length > 4) {
            return word.substring(0, length - 3) + "y";
        }
        boolean hisses =
                word.endsWith("sses") || word.endsWith("ches") || word.endsWith("shes") || word.endsWith("xes");
        return word.substring(0, length - (hisses ? 2 : 1));
    }
}
