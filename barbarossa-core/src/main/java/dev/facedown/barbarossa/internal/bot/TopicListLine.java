package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.Letters;
import java.util.Arrays;
import java.util.List;

/** One line of a topic list, cut into its columns. It rejects any text that the game would reject. */
final class TopicListLine {
    private final int number;
    private final List<String> columns;

    TopicListLine(int number, String text) {
        this.number = number;
        this.columns = split(text, "\\|");
    }

    int number() {
        return number;
    }

    void requireAtMost(int count, String layout) {
        if (columns.size() > count) {
            throw error("there are " + columns.size() + " columns, but the layout is: " + layout);
        }
    }

    /** A column that was left off is empty. */
    String column(int index) {
        return index < columns.size() ? columns.get(index) : "";
    }

    /** The wordings in an English column and in the Japanese one after it. */
    BilingualText bilingual(int index, String what, int maxLength) {
        BilingualText words = new BilingualText(wordings(index), wordings(index + 1));
        if (words.all().isEmpty()) {
            throw error("the " + what + " is missing in both languages");
        }
        words.all().forEach(wording -> check(wording, what, maxLength));
        return words;
    }

    void check(String text, String what, int maxLength) {
        if (text.codePointCount(0, text.length()) > maxLength) {
            throw error("a " + what + " is longer than " + maxLength + " characters");
        }
        if (text.codePoints().anyMatch(TopicListLine::isUnprintable)) {
            throw error("a " + what + " has a control character or a lone surrogate");
        }
        if (Letters.key(text).isEmpty()) {
            throw error("the " + what + " \"" + text + "\" has no letter");
        }
    }

    IllegalArgumentException error(String cause) {
        return new IllegalArgumentException("topic list, line " + number + ": " + cause);
    }

    private List<String> wordings(int index) {
        return column(index).isEmpty() ? List.of() : split(column(index), "/");
    }

    private static List<String> split(String text, String separator) {
        return Arrays.stream(text.split(separator, -1)).map(String::strip).toList();
    }

    private static boolean isUnprintable(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                true;
            default -> false;
        };
    }
}
