package dev.facedown.examples.terminal;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line as someone typed it, to be taken apart from the front. Words and numbers may be in any letter case, in full
 * width, and run together as in "bid3". What is left over stays as typed, since it may be a question or a topic.
 */
record Typed(String text) {
    private static final Pattern OUTER_SPACE = Pattern.compile("^[\\s\\p{Z}\\uFEFF]++|(?<![\\s\\p{Z}])[\\s\\p{Z}]++$");
    private static final Pattern FIRST = Pattern.compile("[-－−]?[0-9０-９]+|[a-zA-Zａ-ｚＡ-Ｚ]+|[^\\s\\p{Z}0-9０-９]+");
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+");

    Typed {
        text = OUTER_SPACE.matcher(text).replaceAll("");
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    /** Returns the first word or number, in lower case and half width. */
    String word() {
        return plain(first());
    }

    /** Returns what follows the first word or number. */
    Typed rest() {
        return new Typed(text.substring(first().length()));
    }

    /** Returns the whole line in lower case and half width, with no spaces, for matching fixed phrases. */
    String phrase() {
        return plain(text).replaceAll("\\s", "");
    }

    /** Returns the number that the line starts with. One too long for an int is still too large, or too small. */
    OptionalInt number() {
        String word = word();
        if (!NUMBER.matcher(word).matches()) {
            return OptionalInt.empty();
        }
        // A double holds every int exactly, and the cast stops at the ends of the range.
        return OptionalInt.of((int) Math.max(-Integer.MAX_VALUE, Double.parseDouble(word)));
    }

    /** Returns the number that is the whole line, but for a Japanese counter. */
    OptionalInt onlyNumber() {
        return List.of("", "枚", "個", "番").contains(rest().text) ? number() : OptionalInt.empty();
    }

    private String first() {
        Matcher first = FIRST.matcher(text);
        return first.lookingAt() ? first.group() : "";
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replace('−', '-')
                .toLowerCase(Locale.ROOT);
    }
}
