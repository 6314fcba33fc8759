package dev.facedown.barbarossa.internal.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Normal forms and grapheme clusters, from the JDK or else from {@link JavaScript}. */
public final class Unicode {
    private Unicode() {}

    static String nfc(String text) {
        return normalize(text, "NFC");
    }

    static String nfd(String text) {
        return normalize(text, "NFD");
    }

    public static String nfkc(String text) {
        return PlainText.is(text) ? text : normalize(text, "NFKC");
    }

    private static String normalize(String text, String form) {
        return JavaScript.isRunning()
                ? JavaScript.normalize(text, form)
                : Normalizer.normalize(text, Normalizer.Form.valueOf(form));
    }

    /** Splits a text into what a reader sees as one character each. */
    static List<String> graphemes(String text) {
        if (JavaScript.isRunning()) {
            return List.of(JavaScript.graphemes(text));
        }
        List<String> graphemes = new ArrayList<>();
        Matcher next = GraphemeHolder.PATTERN.matcher(text);
        while (next.find()) {
            graphemes.add(next.group());
        }
        return graphemes;
    }

    /** Apart, since TeaVM could not compile this pattern. */
    private static final class GraphemeHolder {
        static final Pattern PATTERN = Pattern.compile("\\X");
    }
}
