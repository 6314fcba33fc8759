package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.internal.meaning.Meaning;
import dev.facedown.barbarossa.internal.meaning.QuestionReader;
import dev.facedown.barbarossa.internal.meaning.TopicNames;
import dev.facedown.barbarossa.internal.text.DataFile;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.barbarossa.internal.topics.TopicListParser;
import dev.facedown.barbarossa.internal.topics.TraitFit;
import dev.facedown.barbarossa.internal.topics.Wordings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A parsed topic list, with the indexes that the bots search it by. Immutable, so bots can share it.
 * The public {@code TopicList} wraps it, and documents the text format.
 */
public final class TopicCatalog {
    private static final String STANDARD = "/dev/facedown/barbarossa/internal/bot/topics.txt";

    private final List<Locale> languages;
    private final List<Wordings> questions;
    private final List<CatalogTopic> topics;
    private final List<Spelling> spellings;
    private final List<LetterSlot> letterSlots;
    private final TraitColumns traitColumns;
    private final Map<String, List<Spelling>> spellingsByKey = new HashMap<>();
    private final TopicNames names;
    private final QuestionReader reader;

    public TopicCatalog(TopicListParser.Contents contents) {
        this.languages = contents.languages();
        this.questions = contents.questions();
        this.topics = contents.topics();
        Map<String, String> letterKeys = new HashMap<>();
        this.spellings = IntStream.range(0, topics.size())
                .boxed()
                .flatMap(index -> Spelling.allOf(index, topics.get(index), letterKeys).stream())
                .toList();
        this.letterSlots = LetterSlot.allOf(spellings);
        this.traitColumns = new TraitColumns(questions.size(), topics);
        for (Spelling spelling : spellings) {
            spelling.keys()
                    .forEach(key -> spellingsByKey
                            .computeIfAbsent(key, unused -> new ArrayList<>(1))
                            .add(spelling));
        }
        this.names = key -> spellingsByKey.getOrDefault(key, List.of()).stream()
                .map(spelling -> topics.get(spelling.topicIndex()))
                .toList();
        this.reader = new QuestionReader(questions, topics, names);
    }

    public static TopicCatalog standard() {
        return StandardHolder.CATALOG;
    }

    public List<Locale> languages() {
        return languages;
    }

    /** The list's language that a bot with this locale speaks. */
    Locale languageFor(Locale locale) {
        return Wordings.nearest(locale, languages);
    }

    public List<CatalogTopic> topics() {
        return topics;
    }

    /** Returns the usual wording of each trait's question, in the list's order. */
    public List<String> questions(Locale locale) {
        return questions.stream().map(question -> question.usual(locale)).toList();
    }

    String question(int trait, Locale locale) {
        return questions.get(trait).usual(locale);
    }

    public int questionCount() {
        return questions.size();
    }

    public QuestionReader reader() {
        return reader;
    }

    TopicNames names() {
        return names;
    }

    List<Spelling> spellings() {
        return spellings;
    }

    /** Returns the true answer for each topic. A trait's column has them all, with no search in each topic. */
    TraitFit[] fits(Meaning meaning) {
        TraitFit[] fits = new TraitFit[topics.size()];
        if (meaning instanceof Meaning.Trait trait) {
            traitColumns.fill(trait.index(), fits);
        } else {
            Arrays.setAll(fits, topic -> meaning.fit(topics.get(topic)));
        }
        return fits;
    }

    List<LetterSlot> letterSlots() {
        return letterSlots;
    }

    /**
     * The topic that a name means. A bare reading will do, unless topics share it, as 橋 and 箸 do. Where names match,
     * as dứa and dừa do, the one written exactly so is meant, or else the one in this locale's language.
     */
    Optional<CatalogTopic> findByName(String name, Locale locale) {
        Locale language = languageFor(locale);
        List<Spelling> found =
                preferring(nearest(name), spelling -> spelling.language().equals(language));
        int[] meant = found.stream().mapToInt(Spelling::topicIndex).distinct().toArray();
        return meant.length == 1 ? Optional.of(topics.get(meant[0])) : Optional.empty();
    }

    /** Returns the indexes of the topics that a name may mean, in any language. */
    public IntStream indexesOf(String name) {
        return nearest(name).stream().mapToInt(Spelling::topicIndex);
    }

    private List<Spelling> nearest(String name) {
        String key = Letters.key(name);
        List<Spelling> found = spellingsByKey.getOrDefault(key, List.of());
        found = preferring(found, spelling -> spelling.hasNameKey(key));
        return preferring(found, spelling -> spelling.name().equals(name));
    }

    /** Returns the better ones, or all if none is. */
    static <T> List<T> preferring(List<T> all, Predicate<T> better) {
        List<T> preferred = all.stream().filter(better).toList();
        return preferred.isEmpty() ? all : preferred;
    }

    /** The lazy holder idiom: the built-in list is read only when it is first needed. */
    private static final class StandardHolder {
        static final TopicCatalog CATALOG =
                new TopicCatalog(new TopicListParser().parse(String.join("\n", DataFile.lines(STANDARD))));
    }
}
