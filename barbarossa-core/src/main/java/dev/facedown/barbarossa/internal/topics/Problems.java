package dev.facedown.barbarossa.internal.topics;

import static java.util.stream.Collectors.joining;

import dev.facedown.barbarossa.internal.text.Excerpts;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Gathers a list's bad rows, so that one refusal names many. */
final class Problems {
    private static final int MAX_LISTED = 20;
    private static final int MAX_QUOTED = 60;

    private static final class BadRow extends RuntimeException {
        private static final long serialVersionUID = 1;

        BadRow(String cause) {
            super(cause);
        }
    }

    private final List<Map.Entry<Integer, String>> found = new ArrayList<>();

    /** Gives up the row that {@link #read} is reading. Each {@code %s} is a value, quoted if it is text. */
    static void refuseIf(boolean bad, String cause, Object... values) {
        if (bad) {
            throw badRow(cause, values);
        }
    }

    static RuntimeException badRow(String cause, Object... values) {
        String[] parts = cause.split("%s", -1);
        StringBuilder message = new StringBuilder(parts[0]);
        for (int i = 0; i < values.length; i++) {
            message.append(values[i] instanceof String text ? quote(text) : ("" + values[i]).toLowerCase(Locale.ROOT));
            message.append(parts[i + 1]);
        }
        return new BadRow(message.toString());
    }

    private static String quote(String text) {
        String start = Excerpts.start(TextKind.start(text), MAX_QUOTED);
        return '"' + Excerpts.oneLine(start) + (start.equals(text) ? "" : "…") + '"';
    }

    /** Refuses the whole list at once. */
    static void requireAtMost(int limit, int count, String what) {
        if (count > limit) {
            throw new IllegalArgumentException("topic list: there are more than " + limit + " " + what);
        }
    }

    void read(int line, Runnable reader) {
        try {
            reader.run();
        } catch (BadRow e) {
            found.add(Map.entry(line, "topic list, line " + line + ": " + e.getMessage()));
        }
        if (found.size() > MAX_LISTED) {
            throwIfAny();
        }
    }

    void readEach(List<Row> rows, Consumer<Row> reader) {
        rows.forEach(row -> read(row.line(), () -> reader.accept(row)));
    }

    void throwIfAny() {
        if (!found.isEmpty()) {
            throw new IllegalArgumentException(found.stream()
                    .sorted(Map.Entry.comparingByKey())
                    .limit(MAX_LISTED)
                    .map(Map.Entry::getValue)
                    .collect(joining("\n", "", found.size() > MAX_LISTED ? "\nand more" : "")));
        }
    }
}
