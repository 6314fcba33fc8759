package dev.facedown.barbarossa.internal.topics;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.internal.text.Orthography;
import dev.facedown.barbarossa.internal.topics.Headings.Content;
import dev.facedown.barbarossa.internal.topics.Headings.Heading;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What each column of a topic's row holds. A column that the list lacks has the number -1. */
final class Layout {
    /** For a list with no header row. */
    static final Layout DEFAULT =
            new Layout(new Row(0, List.of("English name", "Japanese name", "reading", "shape", "traits"), false));

    private final Row header;
    private final Map<Locale, Integer> names = new LinkedHashMap<>();
    private final Map<Locale, Integer> readings = new LinkedHashMap<>();
    private final Map<Content, Integer> others = new LinkedHashMap<>();

    Layout(Row header) {
        this.header = header;
        Map<Integer, Heading> readingHeadings = new LinkedHashMap<>();
        for (int column = 0; column < header.cells().size(); column++) {
            if (!header.cell(column).isEmpty()) {
                Heading heading = heading(column);
                switch (heading.content()) {
                    case NAMES -> claim(names, requireNonNull(heading.language()), column);
                    case READING -> readingHeadings.put(column, heading);
                    case SHAPE, TRAITS -> claim(others, heading.content(), column);
                    case NOTES -> {}
                }
            }
        }
        List<Locale> inHan = names.keySet().stream().filter(Layout::writesHan).toList();
        readingHeadings.forEach((column, heading) -> {
            // A lone reading is for the one language that needs it, wherever that stands.
            boolean obvious = heading.language() == null && readingHeadings.size() == 1 && inHan.size() == 1;
            claim(readings, obvious ? inHan.get(0) : languageRead(heading, column), column);
        });
    }

    private Heading heading(int column) {
        String text = header.cell(column);
        if (column > 0 && (text.equals("id") || text.equals("no"))) {
            throw header.error(
                    "the heading \"" + text + "\" may be a language: write \"name (" + text + ")\" or \"notes\"");
        }
        return Headings.read(text)
                .orElseThrow(() -> header.error("the heading of column " + (column + 1) + " is unknown: write a"
                        + " language, as \"German\" or \"name (de)\", or \"reading\", \"shape\", \"traits\" or"
                        + " \"notes\""));
    }

    private <K> void claim(Map<K, Integer> columns, K key, int column) {
        Integer earlier = columns.put(key, column);
        if (earlier != null) {
            throw header.error(
                    "the headings \"" + header.cell(earlier) + "\" and \"" + header.cell(column) + "\" mean the same");
        }
    }

    /** A reading that names no language is for the nearest one before it. */
    private Locale languageRead(Heading reading, int column) {
        List<Locale> candidates = new ArrayList<>(names.keySet());
        candidates.removeIf(language ->
                reading.language() == null ? names(language) > column : !language.equals(reading.language()));
        if (candidates.isEmpty()) {
            throw header.error("the column \"" + header.cell(column) + "\" must follow the names that it reads");
        }
        return candidates.get(candidates.size() - 1);
    }

    private static boolean writesHan(Locale language) {
        return language.getLanguage().equals("ja") || Orthography.of(language).hanIsLetter();
    }

    boolean hasHeader() {
        return header.number() > 0;
    }

    List<Locale> languages() {
        return List.copyOf(names.keySet());
    }

    int names(Locale language) {
        return names.getOrDefault(language, -1);
    }

    int reading(Locale language) {
        return readings.getOrDefault(language, -1);
    }

    int shape() {
        return others.getOrDefault(Content.SHAPE, -1);
    }

    int traits() {
        return others.getOrDefault(Content.TRAITS, -1);
    }

    /** Refuses text that is under no heading, and would be lost. */
    void requireFit(Row topic) {
        if (topic.cells().size() > header.cells().size()) {
            throw topic.tooWide(String.join(" | ", header.cells()));
        }
        for (int column = 0; column < topic.cells().size(); column++) {
            if (header.cell(column).isEmpty() && !topic.cell(column).isEmpty()) {
                throw topic.error("column " + (column + 1) + " has no heading on line " + header.number());
            }
        }
    }

    /** A trait or a shape has its key, and then a cell for each language. */
    void requireFit(Row definition, String kind, String what) {
        if (definition.cells().size() > 1 + names.size()) {
            StringBuilder layout = new StringBuilder(kind + ": key");
            names.keySet().forEach(language -> layout.append(" | " + what + " (" + language.toLanguageTag() + ")"));
            throw definition.tooWide(layout.toString());
        }
    }
}
