package dev.facedown.barbarossa.internal.phrasing;

import dev.facedown.barbarossa.internal.text.DataFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads a file of sections, such as {@code [words]}, whose lines are {@code meaning = phrase, phrase}. A phrase may
 * hold choices, so {@code (very|) big} is two phrases. An indented line goes on from the one before.
 */
final class PhraseFile {
    private static final String FOLDER = "/dev/facedown/barbarossa/internal/phrasing/";

    record Entry(String phrase, String meaning) {}

    private final Map<String, List<Entry>> sections = new LinkedHashMap<>();

    PhraseFile(String name) {
        List<Entry> section = new ArrayList<>();
        String meaning = "";
        for (String line : DataFile.lines(FOLDER + name)) {
            if (line.startsWith("[")) {
                section = new ArrayList<>();
                sections.put(line.substring(1, line.length() - 1), section);
            } else if (!line.isBlank() && !line.startsWith("#")) {
                int equals = line.indexOf('=');
                meaning = equals < 0 ? meaning : line.substring(0, equals).strip();
                for (String pattern : line.substring(equals + 1).split(",", -1)) {
                    if (!pattern.isBlank()) {
                        expand(pattern, meaning, section);
                    }
                }
            }
        }
    }

    List<Entry> section(String name) {
        return sections.getOrDefault(name, List.of());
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
