package dev.facedown.barbarossa.internal.topics;

import static dev.facedown.barbarossa.internal.text.TextLimits.MAX_SYNONYMS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads the format that {@code TopicList.parse} describes. */
public final class TopicListParser {
    /** What a list holds. Its languages are those that a topic has a name in, in the order of their columns. */
    public record Contents(List<Locale> languages, List<Wordings> questions, List<CatalogTopic> topics) {}

    private final Layout layout;
    private final List<Wordings> questions = new ArrayList<>();
    private final Definitions<Integer> traitNumbers = new Definitions<>("trait");
    private final Definitions<Wordings> clues = new Definitions<>("shape");
    private final Map<String, Integer> questionLines = new HashMap<>();
    private final Map<Locale, Map<String, Integer>> nameLines = new HashMap<>();

    /** Each language's names, as a view of {@link #nameLines} that is complete once the last row is read. */
    private final Map<Locale, Set<String>> listedNames = new HashMap<>();

    private TopicListParser(Layout layout) {
        this.layout = layout;
    }

    public static Contents parse(String text) {
        List<Row> rows = RowReader.read(text);
        boolean hasTraits = rows.stream().anyMatch(row -> row.type() == Row.Type.TRAIT);
        List<Row> topics = new ArrayList<>();
        List<Row> kinds = new ArrayList<>();
        for (Row row : rows) {
            if (row.type() == Row.Type.TOPIC && !row.cells().isEmpty()) {
                Optional<Row> kind = hasTraits ? row.asKind() : Optional.empty();
                if (kind.isPresent()) {
                    kinds.add(kind.get());
                } else {
                    topics.add(row);
                }
            }
        }
        Row header = !topics.isEmpty() && Headings.isHeader(topics.get(0).cells()) ? topics.remove(0) : null;
        if (topics.isEmpty()) {
            throw new IllegalArgumentException("topic list: there is no topic");
        }
        for (Row row : topics) {
            // Under a header, "English | Englisch" may be a topic.
            if (header != null && row.cells().equals(header.cells())) {
                throw row.error("the header row of line " + header.number() + " comes again");
            } else if (header == null && row.cells().size() > 1 && Headings.isHeader(row.cells())) {
                throw row.error("a header row must come first, but line "
                        + topics.get(0).number() + " is a topic: start a title with #");
            }
        }
        Layout layout = header == null ? Layout.DEFAULT : new Layout(header);
        return new TopicListParser(layout).read(rows, kinds, topics);
    }

    private Contents read(List<Row> rows, List<Row> kindRows, List<Row> topicRows) {
        for (Row row : rows) {
            switch (row.type()) {
                case TRAIT -> addTrait(row);
                case SHAPE -> addShape(row);
                case TOPIC -> {}
            }
        }
        Inheritance inheritance = new Inheritance(traitNumbers, kindRows);
        List<CatalogTopic> topics = new ArrayList<>();
        topicRows.forEach(row -> topics.add(topic(row, inheritance)));
        return new Contents(
                layout.languages().stream().filter(nameLines::containsKey).toList(),
                List.copyOf(questions),
                List.copyOf(topics));
    }

    private void addTrait(Row row) {
        layout.requireFit(row, "trait", "question");
        traitNumbers.define(row, questions.size());
        Wordings question = WordingCells.QUESTION.read(row, layout);
        for (Locale language : question.languages()) {
            requireUnique(row, "question", question, language, questionLines);
        }
        questions.add(question);
    }

    private void addShape(Row row) {
        layout.requireFit(row, "shape", "clue");
        clues.define(row, WordingCells.CLUE.read(row, layout));
    }

    private CatalogTopic topic(Row row, Inheritance inheritance) {
        layout.requireFit(row);
        NameCells cells = new NameCells(row, layout);
        Wordings names = cells.names();
        for (Locale language : names.languages()) {
            Map<String, Integer> lines = nameLines.computeIfAbsent(language, unused -> new HashMap<>());
            listedNames.put(language, lines.keySet());
            requireUnique(row, "name", names, language, lines);
        }
        Map<Locale, String> readings = cells.readings(names);
        Optional<Wordings> clue = Optional.of(row.cell(layout.shape()))
                .filter(key -> !key.isEmpty())
                .map(key -> clues.lookUp(row, key));
        TraitFit[] fits = inheritance.fits(row, row.cell(layout.traits()));
        CatalogTopic topic = new CatalogTopic(names, readings, clue, fits, listedNames);
        requireFewNames(row, topic);
        return topic;
    }

    /** In three languages or more, a sculpture takes its own language's names and as many others as fit. */
    private static void requireFewNames(Row row, CatalogTopic topic) {
        Wordings names = topic.names();
        if (names.all().size() + names.languages().size() <= MAX_SYNONYMS) {
            return; // Few enough with a reading each, so there is no need to compare them.
        }
        for (Locale language : names.languages()) {
            int synonyms = names.languages().size() > 2
                    ? names.in(language).size() - 1
                    : topic.synonyms(language).size();
            if (synonyms > MAX_SYNONYMS) {
                throw row.error("there are too many names: a sculpture takes " + MAX_SYNONYMS + " synonyms at most");
            }
        }
    }

    /** The game treats texts that match as the same, so no two lines may have matching wordings. */
    private static void requireUnique(
            Row row, String what, Wordings words, Locale language, Map<String, Integer> lines) {
        for (String wording : words.in(language)) {
            Integer earlier = lines.putIfAbsent(Wordings.identity(wording, language), row.number());
            if (earlier != null && earlier != row.number()) {
                throw row.error("the " + what + " \"" + wording + "\" matches one on line " + earlier);
            }
        }
    }
}
