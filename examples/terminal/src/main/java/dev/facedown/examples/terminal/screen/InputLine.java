package dev.facedown.examples.terminal.screen;

import java.text.Normalizer;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A typed line, read token by token from the front. Words and numbers may be in any letter case, in full width, and run
 * together as in "bid3". The rest stays as typed, since it may be a question or a topic.
 */
public record InputLine(String text) {
    private static final Pattern OUTER_SPACE = Pattern.compile("^[\\s\\p{Z}\\uFEFF]++|(?<![\\s\\p{Z}])[\\s\\p{Z}]++$");
    private static final Pattern TOKEN = Pattern.compile("[-－−]?[0-9０-９]+|[\\p{IsLatin}\\p{M}]+|[^\\s\\p{Z}0-9０-９]+");
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+");
    private static final Word COUNTER = () -> "word.counter";

    public InputLine {
        text = OUTER_SPACE.matcher(text).replaceAll("");
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    /** Returns the first word or number, in lower case and half width. */
    public String firstWord() {
        return fold(firstToken());
    }

    /** Returns what follows the first word or number. */
    public InputLine rest() {
        return new InputLine(text.substring(firstToken().length()));
    }

    /** Returns the whole line in lower case and half width, with no spaces, for matching fixed phrases. */
    public String normalized() {
        return fold(text).replaceAll("\\s", "");
    }

    /**
     * Returns the number that the line starts with, clamped to the range of an int so that it still fails range checks.
     */
    public OptionalInt leadingNumber() {
        String word = firstWord();
        if (!NUMBER.matcher(word).matches()) {
            return OptionalInt.empty();
        }
        // A double holds every int exactly, and the cast stops at the ends of the range.
        return OptionalInt.of((int) Math.max(-Integer.MAX_VALUE, Double.parseDouble(word)));
    }

    /** Returns the line as a number, if it is nothing else. A counting word such as 枚 may follow. */
    public OptionalInt asNumber() {
        return rest().isEmpty() || COUNTER.isTypedAs(rest().text) ? leadingNumber() : OptionalInt.empty();
    }

    private String firstToken() {
        Matcher first = TOKEN.matcher(text);
        return first.lookingAt() ? first.group() : "";
    }

    private static String fold(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replace('−', '-')
                .toLowerCase(Locale.ROOT);
    }

    /** Returns whether two spellings are of one word, as up-to-bid, upToBid and UP_TO_BID are. */
    public static boolean isSameWord(String one, String other) {
        return bare(one).equals(bare(other));
    }

    private static String bare(String word) {
        return new InputLine(word).normalized().replaceAll("[-_]", "");
    }
}
