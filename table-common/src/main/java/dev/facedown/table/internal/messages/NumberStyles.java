package dev.facedown.table.internal.messages;

import java.text.MessageFormat;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The number styles of the bundle that is being read. Each is checked once, and shared by the patterns that use it. */
final class NumberStyles {
    private static final Pattern WORD = Pattern.compile("[, :]*[A-Za-z][a-z]+ *");

    private final Locale language;
    private final Map<String, NumberStyle> checked = new HashMap<>();

    NumberStyles(Locale language) {
        this.language = language;
    }

    /** Takes what follows {@code number} in an argument: nothing, or a comma and a style. */
    NumberStyle of(String style) {
        NumberStyle known = checked.get(style);
        if (known == null) {
            String pattern = "{0,number" + style + "}";
            if (!style.isEmpty()) {
                check(style, pattern);
            }
            known = new NumberStyle(pattern, language);
            checked.put(style, known);
        }
        return known;
    }

    /** A word that is no style would be printed before the number. */
    private static void check(String style, String pattern) {
        String one = new MessageFormat(pattern, Locale.ROOT).format(new Object[] {1});
        if (WORD.matcher(style).matches() && one.contains(style.substring(1).strip())) {
            throw new IllegalArgumentException("a number's style is integer, percent, currency or digits such as 0.0");
        }
    }
}
