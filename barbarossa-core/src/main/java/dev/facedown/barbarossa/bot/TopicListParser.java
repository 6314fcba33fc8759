package dev.facedown.barbarossa.bot;

import dev.facedown.barbarossa.Letters;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the format that {@link TopicList#parse} describes. */
final class TopicListParser {
    private static final String TRAIT = "trait:";
    private static final String SHAPE = "shape:";
    private static final Pattern KEY = Pattern.compile("[\\p{L}\\p{N}_-]+");
    private static final Pattern WORD = Pattern.compile("(?U)\\S+");

    // The game's own limits, so that a list that parses can always be played.
    private static final int MAX_NAME = 100;
    private static final int MAX_QUESTION = 500;
    private static final int MAX_SHAPE = 2048;
    private static final int MAX_SYNONYMS = 10;

    private final List<Bilingual> questions = new ArrayList<>();
    private final Map<String, Integer> traitsByKey = new HashMap<>();
    private final Map<String, Bilingual> shapesByKey = new HashMap<>();
    private final Map<String, Integer> questionLines = new HashMap<>();
    private final Map<String, Integer> nameLines = new HashMap<>();

    private TopicListParser() {}

    static TopicList parse(String text) {
        return new TopicListParser()
                .read(text.replaceFirst("^\\uFEFF", "").lines().toList());
    }

    private TopicList read(List<String> lines) {
        List<Row> topicRows = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            if (line.startsWith(TRAIT)) {
                addTrait(new Row(i + 1, line.substring(TRAIT.length())));
            } else if (line.startsWith(SHAPE)) {
                addShape(new Row(i + 1, line.substring(SHAPE.length())));
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                topicRows.add(new Row(i + 1, line));
            }
        }
        if (topicRows.isEmpty()) {
            throw new IllegalArgumentException("topic list: there is no topic");
        }
        Traits traits = new Traits(questions);
        return new TopicList(
                traits, topicRows.stream().map(row -> topic(row, traits)).toList());
    }

    private void addTrait(Row row) {
        row.requireAtMost(3, "trait: key | English question | Japanese question");
        define(row, "trait", traitsByKey, questions.size());
        Bilingual question = row.bilingual(1, "question", MAX_QUESTION);
        claim(row, "question", question, questionLines);
        questions.add(question);
    }

    private void addShape(Row row) {
        row.requireAtMost(3, "shape: key | English clue | Japanese clue");
        define(row, "shape", shapesByKey, row.bilingual(1, "clue", MAX_SHAPE));
    }

    private Topic topic(Row row, Traits traits) {
        row.requireAtMost(5, "English name | Japanese name | reading | shape | traits");
        Bilingual names = row.bilingual(0, "name", MAX_NAME);
        claim(row, "name", names, nameLines);
        for (String name : names.english()) {
            if (!Letters.isReading(name)) {
                throw row.error("\"" + name + "\" has kanji, so it belongs in the second column, before its reading");
            }
        }
        Optional<Bilingual> clue = Optional.of(row.column(3))
                .filter(key -> !key.isEmpty())
                .map(key -> lookUp(row, "shape", shapesByKey, key));
        Topic topic = new Topic(names, reading(row, names), clue, traits, truths(row));
        if (topic.synonyms(Locale.ENGLISH).size() > MAX_SYNONYMS) {
            throw row.error("there are too many names: a sculpture takes " + MAX_SYNONYMS + " synonyms at most");
        }
        return topic;
    }

    private static String reading(Row row, Bilingual names) {
        String reading = row.column(2);
        if (names.japanese().isEmpty()) {
            if (!reading.isEmpty()) {
                throw row.error("there is a reading, but no Japanese name");
            }
            return reading;
        }
        String name = names.japanese().get(0);
        reading = reading.isEmpty() ? name : reading;
        row.check(reading, "reading", MAX_NAME);
        if (!Letters.isReading(reading)) {
            throw row.error("\"" + name + "\" needs a reading without kanji in the third column");
        }
        return reading;
    }

    private List<Truth> truths(Row row) {
        List<Truth> truths = new ArrayList<>(Collections.nCopies(questions.size(), Truth.FAILS));
        for (String word :
                WORD.matcher(row.column(4)).results().map(MatchResult::group).toList()) {
            boolean partly = word.endsWith("?");
            String key = partly ? word.substring(0, word.length() - 1) : word;
            if (truths.set(lookUp(row, "trait", traitsByKey, key), partly ? Truth.PARTLY : Truth.HOLDS)
                    != Truth.FAILS) {
                throw row.error("the trait \"" + key + "\" is given twice");
            }
        }
        return truths;
    }

    private static <T> void define(Row row, String what, Map<String, T> byKey, T value) {
        String key = row.column(0);
        if (!KEY.matcher(key).matches()) {
            throw row.error("a " + what + "'s key must be one word, not \"" + key + "\"");
        }
        if (byKey.put(key, value) != null) {
            throw row.error("the " + what + " \"" + key + "\" is defined twice");
        }
    }

    private static <T> T lookUp(Row row, String what, Map<String, T> byKey, String key) {
        T value = byKey.get(key);
        if (value == null) {
            throw row.error(
                    "the " + what + " \"" + key + "\" is unknown: no line starts \"" + what + ": " + key + "\"");
        }
        return value;
    }

    /** Texts that match would be one to the game, so they may not stand for two things. */
    private static void claim(Row row, String what, Bilingual words, Map<String, Integer> lines) {
        for (String wording : words.all()) {
            Integer earlier = lines.putIfAbsent(Letters.key(wording), row.line());
            if (earlier != null && earlier != row.line()) {
                throw row.error("the " + what + " \"" + wording + "\" matches one on line " + earlier);
            }
        }
    }
}
