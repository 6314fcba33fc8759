package dev.facedown.barbarossa.internal.bot;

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

/** Reads the format that {@code TopicList.parse} describes. */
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

    private final List<BilingualText> questions = new ArrayList<>();
    private final Map<String, Integer> traitsByKey = new HashMap<>();
    private final Map<String, BilingualText> shapesByKey = new HashMap<>();
    private final Map<String, Integer> questionLines = new HashMap<>();
    private final Map<String, Integer> nameLines = new HashMap<>();

    private TopicListParser() {}

    static TopicCatalog parse(String text) {
        return new TopicListParser()
                .read(text.replaceFirst("^\\uFEFF", "").lines().toList());
    }

    private TopicCatalog read(List<String> lines) {
        List<TopicListLine> topicLines = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String text = lines.get(i).strip();
            if (text.startsWith(TRAIT)) {
                addTrait(new TopicListLine(i + 1, text.substring(TRAIT.length())));
            } else if (text.startsWith(SHAPE)) {
                addShape(new TopicListLine(i + 1, text.substring(SHAPE.length())));
            } else if (!text.isEmpty() && !text.startsWith("#")) {
                topicLines.add(new TopicListLine(i + 1, text));
            }
        }
        if (topicLines.isEmpty()) {
            throw new IllegalArgumentException("topic list: there is no topic");
        }
        TraitQuestions traits = new TraitQuestions(questions);
        return new TopicCatalog(
                traits, topicLines.stream().map(line -> topic(line, traits)).toList());
    }

    private void addTrait(TopicListLine line) {
        line.requireAtMost(3, "trait: key | English question | Japanese question");
        define(line, "trait", traitsByKey, questions.size());
        BilingualText question = line.bilingual(1, "question", MAX_QUESTION);
        requireUnique(line, "question", question, questionLines);
        questions.add(question);
    }

    private void addShape(TopicListLine line) {
        line.requireAtMost(3, "shape: key | English clue | Japanese clue");
        define(line, "shape", shapesByKey, line.bilingual(1, "clue", MAX_SHAPE));
    }

    private CatalogTopic topic(TopicListLine line, TraitQuestions traits) {
        line.requireAtMost(5, "English name | Japanese name | reading | shape | traits");
        BilingualText names = line.bilingual(0, "name", MAX_NAME);
        requireUnique(line, "name", names, nameLines);
        for (String name : names.english()) {
            if (!Letters.isReading(name)) {
                throw line.error("\"" + name + "\" has kanji, so it belongs in the second column, before its reading");
            }
        }
        Optional<BilingualText> clue = Optional.of(line.column(3))
                .filter(key -> !key.isEmpty())
                .map(key -> lookUp(line, "shape", shapesByKey, key));
        CatalogTopic topic = new CatalogTopic(names, reading(line, names), clue, traits, fits(line));
        if (topic.synonyms(Locale.ENGLISH).size() > MAX_SYNONYMS) {
            throw line.error("there are too many names: a sculpture takes " + MAX_SYNONYMS + " synonyms at most");
        }
        return topic;
    }

    private static String reading(TopicListLine line, BilingualText names) {
        String reading = line.column(2);
        if (names.japanese().isEmpty()) {
            if (!reading.isEmpty()) {
                throw line.error("there is a reading, but no Japanese name");
            }
            return reading;
        }
        String name = names.japanese().get(0);
        reading = reading.isEmpty() ? name : reading;
        line.check(reading, "reading", MAX_NAME);
        if (!Letters.isReading(reading)) {
            throw line.error("\"" + name + "\" needs a reading without kanji in the third column");
        }
        return reading;
    }

    private List<TraitFit> fits(TopicListLine line) {
        List<TraitFit> fits = new ArrayList<>(Collections.nCopies(questions.size(), TraitFit.FAILS));
        for (String word :
                WORD.matcher(line.column(4)).results().map(MatchResult::group).toList()) {
            boolean partly = word.endsWith("?");
            String key = partly ? word.substring(0, word.length() - 1) : word;
            if (fits.set(lookUp(line, "trait", traitsByKey, key), partly ? TraitFit.PARTLY : TraitFit.HOLDS)
                    != TraitFit.FAILS) {
                throw line.error("the trait \"" + key + "\" is given twice");
            }
        }
        return fits;
    }

    private static <T> void define(TopicListLine line, String what, Map<String, T> byKey, T value) {
        String key = line.column(0);
        if (!KEY.matcher(key).matches()) {
            throw line.error("a " + what + "'s key must be one word, not \"" + key + "\"");
        }
        if (byKey.put(key, value) != null) {
            throw line.error("the " + what + " \"" + key + "\" is defined twice");
        }
    }

    private static <T> T lookUp(TopicListLine line, String what, Map<String, T> byKey, String key) {
        T value = byKey.get(key);
        if (value == null) {
            throw line.error(
                    "the " + what + " \"" + key + "\" is unknown: no line starts \"" + what + ": " + key + "\"");
        }
        return value;
    }

    /** The game treats texts that match as the same, so no two lines may have matching wordings. */
    private static void requireUnique(
            TopicListLine line, String what, BilingualText words, Map<String, Integer> lines) {
        for (String wording : words.all()) {
            Integer earlier = lines.putIfAbsent(Letters.key(wording), line.number());
            if (earlier != null && earlier != line.number()) {
                throw line.error("the " + what + " \"" + wording + "\" matches one on line " + earlier);
            }
        }
    }
}
