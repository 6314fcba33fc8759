package dev.facedown.barbarossa.internal.topics;

import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.internal.text.Characters;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One row of a topic list, cut into its cells. It rejects any text that the game would reject. */
final class Row {
    enum Type {
        TRAIT,
        SHAPE,
        TOPIC
    }

    private static final Pattern PREFIX = Pattern.compile("(?i)(?:(traits?)|shape) *[:：]");

    private static final Pattern KIND_PREFIX = Pattern.compile("(?i)kind *[:：]");

    /** Such as #N/A, #REF! and #¿NOMBRE?, which each language's spreadsheet spells its own way. */
    private static final Pattern FORMULA_ERROR =
            Pattern.compile("#[¡¿]?[\\p{Lu}/0]+[!?]|#\\p{Lu}/\\p{Lu}|#NV|Err:[0-9]+|Loading\\.\\.\\.");

    private final int number;
    private final Type type;
    private final List<String> cells = new ArrayList<>();
    private final boolean exported;

    Row(int number, List<String> written, boolean exported) {
        this.number = number;
        this.type = typeOf(written.get(0));
        this.exported = exported;
        written.forEach(cell -> cells.add(trimmed(cell)));
        if (type != Type.TOPIC) {
            cells.set(0, trimmed(PREFIX.matcher(cells.get(0)).replaceFirst("")));
        }
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
    }

    static Type typeOf(String line) {
        Matcher prefix = PREFIX.matcher(trimmed(line));
        if (!prefix.lookingAt()) {
            return Type.TOPIC;
        }
        return prefix.group(1) == null ? Type.SHAPE : Type.TRAIT;
    }

    /** Returns this row without its prefix, if it starts "kind:". That means something only in a list with traits. */
    Optional<Row> asKind() {
        Matcher prefix = KIND_PREFIX.matcher(cell(0));
        if (type != Type.TOPIC || cells.size() < 2 || !prefix.lookingAt()) {
            return Optional.empty();
        }
        List<String> rest = new ArrayList<>(cells);
        rest.set(0, cell(0).substring(prefix.end()));
        return Optional.of(new Row(number, rest, exported));
    }

    /** What a spreadsheet writes for a formula that failed. It would pass for a comment, or for a name. */
    static boolean isFormulaError(String text) {
        return FORMULA_ERROR.matcher(text).matches();
    }

    static String trimmed(String text) {
        return Characters.trimmed(text).strip();
    }

    int number() {
        return number;
    }

    Type type() {
        return type;
    }

    /** Whether its columns are a spreadsheet's, and not marked with bars. */
    boolean isExported() {
        return exported;
    }

    /** Returns the cells, without the empty ones at the end, or a trait's or a shape's prefix. */
    List<String> cells() {
        return cells;
    }

    /** A cell that was left off is empty, and so is that of column -1. */
    String cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    IllegalArgumentException tooWide(String layout) {
        return error("there are " + cells.size() + " columns, but the layout is: " + layout);
    }

    void check(String text, String what, int maxLength) {
        if (text.codePointCount(0, text.length()) > maxLength) {
            throw error("a " + what + " is longer than " + maxLength + " characters");
        }
        if (text.indexOf('\uFFFD') >= 0 || text.indexOf('\0') >= 0) {
            throw error("a " + what + " was read in the wrong encoding: save the list as UTF-8");
        }
        if (text.indexOf('\n') >= 0) {
            throw error("a " + what + " runs over two lines: put a slash between wordings");
        }
        if (text.codePoints().anyMatch(Row::isUnprintable)) {
            throw error("a " + what + " has a control character or a lone surrogate");
        }
        if (Letters.key(text).isEmpty()) {
            throw error("the " + what + " \"" + text + "\" has no letter");
        }
    }

    IllegalArgumentException error(String cause) {
        return error(number, cause);
    }

    static IllegalArgumentException error(int line, String cause) {
        return new IllegalArgumentException("topic list, line " + line + ": " + cause);
    }

    private static boolean isUnprintable(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR ->
                true;
            default -> false;
        };
    }
}
