package dev.facedown.barbarossa.internal.topics;

import static dev.facedown.barbarossa.internal.topics.Problems.badRow;
import static dev.facedown.barbarossa.internal.topics.Problems.refuseIf;
import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.internal.text.Orthography;
import dev.facedown.barbarossa.internal.topics.Headings.Content;
import dev.facedown.barbarossa.internal.topics.Headings.Heading;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What each column of a topic's row holds. */
final class Layout {
    /** Stands in for the header of a list that has none. */
    static final Row USUAL = new Row(0, List.of("English name", "Japanese name", "reading", "shape", "traits"), false);

    private static final int MAX_LANGUAGES = 200;

    final Row header;
    final List<Locale> languages = new ArrayList<>();

    /** Whether a column with an unknown heading, or with none, is skipped. */
    final boolean lenient;

    private final Map<Map.Entry<Content, Locale>, Integer> columns = new HashMap<>();

    /** @param onlyTopics whether the list has no trait or shape, and so may have been written for another game */
    Layout(Row header, boolean onlyTopics) {
        this.header = header;
        // Beside "word", an unknown heading is the other game's business. Beside "English", it may be a language.
        this.lenient = onlyTopics && header.cells().stream().noneMatch(Headings::namesALanguage);
        Map<Integer, Heading> readings = new LinkedHashMap<>();
        for (int column = 0; column < header.width(); column++) {
            Heading heading = heading(header.cell(column), column);
            switch (heading.content()) {
                case NAMES -> languages.add(claim(Content.NAMES, requireNonNull(heading.language()), column));
                case READING -> readings.put(column, heading);
                case SHAPE, TRAITS -> claim(heading.content(), Locale.ROOT, column);
                case NOTES -> {}
            }
        }
        Problems.requireAtMost(MAX_LANGUAGES, languages.size(), "languages");
        List<Locale> inHan = new ArrayList<>(languages);
        inHan.removeIf(each ->
                !each.getLanguage().equals("ja") && !Orthography.of(each).hanIsLetter());
        readings.forEach((column, heading) -> {
            // A lone reading is for the one language that needs it, wherever that stands.
            boolean obvious = heading.language() == null && readings.size() == 1 && inHan.size() == 1;
            claim(Content.READING, obvious ? inHan.get(0) : languageRead(heading.language(), column), column);
        });
    }

    private Heading heading(String text, int column) {
        boolean ambiguous = column > 0 && !lenient && (text.equals("id") || text.equals("no"));
        refuseIf(ambiguous, "the heading %s may be a language: write %s or \"notes\"", text, "name (" + text + ")");
        boolean skipped = text.isEmpty() || (lenient && !text.matches("[A-Za-z]{2}"));
        String unknown = "the heading of column %s is unknown: for %s write a language, as \"German\" or"
                + " \"name (de)\", or \"reading\", \"shape\", \"traits\", or \"notes\" to skip the column";
        Optional<Heading> heading = Headings.read(text);
        refuseIf(heading.isEmpty() && !skipped, unknown, column + 1, text);
        return heading.orElse(new Heading(Content.NOTES, null, false));
    }

    private Locale claim(Content content, Locale language, int column) {
        String earlier = header.cell(column(content, language));
        String twice = "the headings %s and %s mean the same: write \"notes\" to skip one";
        refuseIf(!earlier.isEmpty(), twice, earlier, header.cell(column));
        columns.put(Map.entry(content, language), column);
        return language;
    }

    /** A reading that names no language is for the nearest one before it. */
    private Locale languageRead(@Nullable Locale named, int column) {
        return languages.stream()
                .filter(each -> named == null ? column(Content.NAMES, each) < column : each.equals(named))
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> badRow("the column %s must follow the names that it reads", header.cell(column)));
    }

    /** Returns -1 for a column that the list lacks. The shape and the traits are in the root locale. */
    int column(Content content, Locale language) {
        return columns.getOrDefault(Map.entry(content, language), -1);
    }

    boolean hasHeader() {
        return header.line() > 0;
    }
}
