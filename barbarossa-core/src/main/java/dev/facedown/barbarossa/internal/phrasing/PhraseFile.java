package dev.facedown.barbarossa.internal.phrasing;

import dev.facedown.barbarossa.internal.text.DataFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Reads a file of sections, such as {@code [words]}, whose lines are {@code meaning = phrase, phrase}. A phrase may
 * hold choices, so {@code (very|) big} is two phrases. An indented line goes on from the one before.
 */
final class PhraseFile {
    static final String FOLDER = "/dev/facedown/barbarossa/internal/phrasing/";

    record Entry(String phrase, String meaning) {}

    private final List<String> lines;

    PhraseFile(String name) {
        lines = DataFile.lines(FOLDER + name);
    }

    /** Reads one section, which may be missing. */
    List<Entry> section(String name) {
        List<Entry> section = new ArrayList<>();
        String meaning = "";
        int start = lines.indexOf("[" + name + "]") + 1;
        for (int i = start; start > 0 && i < lines.size() && !lines.get(i).startsWith("["); i++) {
            String line = lines.get(i);
            if (!line.startsWith("#")) {
                int equals = line.indexOf('=');
                meaning = equals < 0 ? meaning : line.substring(0, equals).strip();
                for (String pattern : line.substring(equals + 1).split(",", -1)) {
                    if (!pattern.isBlank()) {
                        expand(pattern, meaning, section);
                    }
                }
            }
        }
        return section;
    }

    private static void expand(String pattern, String meaning, List<Entry> entries) {
        int open = pattern.indexOf('(');
        if (open < 0) {
            entries.add(new Entry(pattern.strip(), meaning));
            return;
        }
        int close = pattern.indexOf(')', open);
        for (String choice : pattern.substring(open + 1, close).split("\\|", -1)) {
            expand(pattern.substring(0, open) + choice + pattern.substring(close + 1), meaning, entries);
        }
    }

    /** Refuses a phrase with two meanings, which would make an answer depend on the order of a file's lines. */
    static <K, V> void define(Map<K, V> meanings, K phrase, V meaning) {
        V earlier = meanings.put(phrase, meaning);
        if (earlier != null && !earlier.equals(meaning)) {
            throw new IllegalStateException(phrase + " means both " + earlier + " and " + meaning);
        }
    }
}
