package dev.facedown.barbarossa.internal.topics;

import static dev.facedown.barbarossa.internal.topics.Problems.refuseIf;
import static java.util.stream.Collectors.groupingBy;

import dev.facedown.barbarossa.internal.text.LanguageTags;
import dev.facedown.barbarossa.internal.text.MatchKey;
import dev.facedown.barbarossa.internal.text.Orthography;
import dev.facedown.barbarossa.internal.topics.Headings.Content;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads the format that {@code TopicList.parse} describes. A parser reads one list. */
public final class TopicListParser {
    static final int MAX_ROWS = 500_000;
    private static final int MAX_CHARACTERS = 10_000_000;

    /** What a list holds. Its languages are those that a topic has a name in, in the order of their columns. */
    public record Contents(List<Locale> languages, List<Wordings> questions, List<CatalogTopic> topics) {}

    private final Problems problems = new Problems();
    private final Definitions<Integer> traits = new Definitions<>(Row.Type.TRAIT);
    private final Definitions<Row> shapes = new Definitions<>(Row.Type.SHAPE);
    private final List<Wordings> questions = new ArrayList<>();
    private final Map<String, Integer> questionLines = new HashMap<>();
    private final Map<Integer, Wordings> cluesByLine = new HashMap<>();
    private final TopicSet found = new TopicSet();
    private Layout layout = new Layout(Layout.USUAL, false);

    public Contents parse(String text) {
        Problems.requireAtMost(MAX_CHARACTERS, text.length(), "characters");
        List<Row> all = RowReader.read(text, problems);
        boolean hasTraits = all.stream().anyMatch(row -> Row.typeOf(row.cell(0)) == Row.Type.TRAIT);
        Map<Row.Type, List<Row>> rows = all.stream().collect(groupingBy(row -> row.type(hasTraits)));
        List<Row> topics = rows.getOrDefault(Row.Type.TOPIC, List.of());
        boolean onlyTopics = topics.size() == all.size();
        int header = Headings.find(topics);
        if (header >= 0) {
            problems.read(topics.get(header).line(), () -> layout = new Layout(topics.get(header), onlyTopics));
            if (!layout.hasHeader()) {
                problems.throwIfAny(); // Under a bad header, the other rows cannot be judged.
            }
        }
        problems.readEach(rows.getOrDefault(Row.Type.TRAIT, List.of()), this::addTrait);
        problems.readEach(rows.getOrDefault(Row.Type.SHAPE, List.of()), row -> {
            shapes.define(row.key(), row);
            cluesByLine.put(row.line(), definition(row, "shape: key", TextKind.CLUE));
        });
        Inheritance inheritance = new Inheritance(traits, rows.getOrDefault(Row.Type.KIND, List.of()), problems);
        List<Row> below = topics.subList(header + 1, topics.size());
        boolean mayBeWords = onlyTopics && (header < 0 || layout.header.width() == 1);
        problems.readEach(mayBeWords ? WordLines.words(below) : below, row -> addTopic(row, inheritance));
        return contents(layout.languages);
    }

    /** Takes each name as it stands, and counts it as a line. */
    public Contents of(List<String> names, Locale locale) {
        Locale language = LanguageTags.checked(locale);
        Problems.requireAtMost(MAX_ROWS, names.size(), "names");
        String han = "%s has Han characters: give a Japanese reading to TopicList.parse, or pass Locale.CHINESE";
        List<Row> rows = new ArrayList<>();
        names.forEach(name -> rows.add(new Row(rows.size() + 1, List.of(name), false)));
        problems.readEach(rows.stream().filter(row -> row.width() > 0).toList(), row -> {
            String name = TextKind.NAME.checked(row.cell(0));
            refuseIf(!Orthography.of(language).isReading(name), han, name);
            found.add(row, new Wordings(Map.of(language, List.of(name))), Map.of(), Optional.empty(), Traits.NONE);
        });
        return contents(List.of(language));
    }

    private void addTrait(Row row) {
        traits.define(row.key(), questions.size());
        Wordings question = definition(row, "trait: key", TextKind.QUESTION);
        questions.add(question);
        for (Locale language : question.languages()) {
            for (String wording : question.in(language)) {
                int first = questionLines.computeIfAbsent(MatchKey.identity(wording, language), unused -> row.line());
                refuseIf(first != row.line(), "the question %s matches one on line %s", wording, first);
            }
        }
    }

    /** A trait or a shape has its key, and then a cell for each language. */
    private Wordings definition(Row row, String key, TextKind kind) {
        List<String> columns = new ArrayList<>(List.of(key));
        layout.languages.forEach(language -> columns.add(language.toLanguageTag()));
        row.requireWidth(columns);
        return kind.read(layout.languages, place -> row.cell(1 + place));
    }

    private void addTopic(Row row, Inheritance inheritance) {
        NameCells cells = new NameCells(row, layout);
        Wordings names = cells.names();
        Map<Locale, String> readings = cells.readings(names);
        Optional<Wordings> clue = Optional.of(row.cell(layout.column(Content.SHAPE, Locale.ROOT)))
                .filter(key -> !key.isEmpty())
                .map(key -> cluesByLine.get(shapes.lookUp(key).line()));
        String words = row.cell(layout.column(Content.TRAITS, Locale.ROOT));
        found.add(row, names, readings, clue, inheritance.resolve(words).traits());
    }

    private Contents contents(List<Locale> languages) {
        problems.throwIfAny();
        if (found.topics.isEmpty()) {
            throw new IllegalArgumentException("topic list: there is no topic");
        }
        List<Locale> named =
                languages.stream().filter(found.listed::containsKey).toList();
        return new Contents(named, List.copyOf(questions), List.copyOf(found.topics));
    }
}
