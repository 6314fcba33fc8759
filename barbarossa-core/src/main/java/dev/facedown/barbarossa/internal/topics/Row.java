package dev.facedown.barbarossa.internal.topics;

import dev.facedown.barbarossa.internal.text.Characters;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One row of a topic list.
 *
 * @param cells trimmed, and without the empty ones at the end
 * @param exported whether its columns are a spreadsheet's, and not marked with bars
 */
record Row(int line, List<String> cells, boolean exported) {
    enum Type {
        TRAIT,
        SHAPE,
        KIND,
        TOPIC
    }

    private static final Pattern PREFIX = Pattern.compile("(?i)(trait|shape|kind)(?:(?<=t)s)? *[:：]");

    Row {
        cells = withoutPadding(cells.stream().map(Row::trimmed).toList());
    }

    static List<String> withoutPadding(List<String> cells) {
        int size = cells.size();
        while (size > 0 && trimmed(cells.get(size - 1)).isEmpty()) {
            size--;
        }
        return List.copyOf(cells.subList(0, size));
    }

    static String trimmed(String text) {
        return Characters.trimmed(text).strip();
    }

    static boolean hasBar(String text) {
        return text.indexOf('|') >= 0 || text.indexOf('｜') >= 0;
    }

    static boolean endsInQuestionMark(String text) {
        return text.endsWith("?") || text.endsWith("？");
    }

    static Type typeOf(String text) {
        if (text.indexOf(':') < 0 && text.indexOf('：') < 0) {
            return Type.TOPIC;
        }
        Matcher prefix = PREFIX.matcher(trimmed(text));
        return prefix.lookingAt() ? Type.valueOf(prefix.group(1).toUpperCase(Locale.ROOT)) : Type.TOPIC;
    }

    /** A row is a kind only where it could bring a trait. */
    Type type(boolean listHasTraits) {
        Type type = typeOf(cell(0));
        return type == Type.KIND && (!listHasTraits || cells.size() < 2) ? Type.TOPIC : type;
    }

    /** A kind does not count, since "kind: gentle" may be a topic. */
    static boolean isDefinition(String text) {
        return typeOf(text) == Type.TRAIT || typeOf(text) == Type.SHAPE;
    }

    /** Whether cells start as the usual columns do, with English and then Japanese. */
    static boolean isTranslated(List<String> cells) {
        return !TextKind.isJapanese(cells.get(0))
                && cells.stream().skip(1).limit(2).anyMatch(TextKind::isJapanese);
    }

    int width() {
        return cells.size();
    }

    /** Returns the key of a trait, a shape or a kind. */
    String key() {
        return trimmed(PREFIX.matcher(cell(0)).replaceFirst(""));
    }

    void requireWidth(List<String> columns) {
        if (width() > columns.size()) {
            throw Problems.badRow("there are %s columns, but the layout is: %s", width(), String.join(" | ", columns));
        }
    }

    /** A cell that was left off is empty, and so is that of column -1. */
    String cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }
}
