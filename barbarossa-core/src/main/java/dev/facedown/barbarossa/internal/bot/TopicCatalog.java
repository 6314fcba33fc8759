package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.internal.meaning.Meaning;
import dev.facedown.barbarossa.internal.meaning.QuestionReader;
import dev.facedown.barbarossa.internal.text.DataFile;
import dev.facedown.barbarossa.internal.text.Index;
import dev.facedown.barbarossa.internal.text.IndexFile;
import dev.facedown.barbarossa.internal.text.Lazy;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.barbarossa.internal.topics.ParsedList;
import dev.facedown.barbarossa.internal.topics.TopicListParser;
import dev.facedown.barbarossa.internal.topics.TraitColumns;
import dev.facedown.barbarossa.internal.topics.Wordings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A parsed topic list, with the indexes that the bots search it by. Each is built when it is first needed.
 * Thread-safe, so bots can share it.
 * The public {@code TopicList} wraps it, and documents the text format.
 */
public final class TopicCatalog {
    /** Starts the names of the files that {@code DerivedFilesTest} makes of topics.txt. */
    static final String DERIVED = "/dev/facedown/barbarossa/internal/bot/derived-";

    private final List<Locale> languages;
    private final List<Wordings> questions;
    private final List<CatalogTopic> topics;
    private final Spellings spellings;
    private final QuestionReader reader;

    // Only a casual bot needs these.
    private final Lazy<LetterTable> letters;
    private final Lazy<TraitColumns> traitColumns;
    private final Map<Locale, TopicPosterior> priors = new ConcurrentHashMap<>();

    public TopicCatalog(TopicListParser.Contents contents) {
        this(contents, (name, builder) -> Index.built(builder));
    }

    TopicCatalog(TopicListParser.Contents contents, Index.Source indexes) {
        this.languages = contents.languages();
        this.questions = contents.questions();
        this.topics = contents.topics();
        this.spellings = new Spellings(topics, indexes);
        this.reader = new QuestionReader(questions, topics, spellings, indexes);
        this.letters = new Lazy<>(() -> new LetterTable(spellings.all()));
        this.traitColumns = new Lazy<>(() -> new TraitColumns(questions.size(), topics));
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

    Spellings spellings() {
        return spellings;
    }

    /** What a bot believes before any evidence, by its language. {@link TopicPosterior#of} fills it. */
    Map<Locale, TopicPosterior> priors() {
        return priors;
    }

    LetterTable letters() {
        return letters.get();
    }

    /** Writes the likelihood of a reply for each topic. A trait's column has them all, with no search in each topic. */
    void fillLikelihoods(Meaning meaning, Reply reply, double[] byTopic) {
        if (meaning instanceof Meaning.Trait trait) {
            traitColumns.get().fill(trait.index(), reply, byTopic);
        } else {
            Arrays.setAll(byTopic, topic -> meaning.fit(topics.get(topic)).chanceOf(reply));
        }
    }

    /**
     * The topic that a name means. A bare reading will do, unless topics share it, as 橋 and 箸 do. Where names match,
     * as dứa and dừa do, the one written exactly so is meant, or else the one in this locale's language.
     */
    Optional<CatalogTopic> findByName(String name, Locale locale) {
        Locale language = languageFor(locale);
        List<Spelling> found =
                preferring(nearest(name), spelling -> spelling.language().equals(language));
        // A topic's spellings are next to each other.
        boolean one = !found.isEmpty()
                && found.get(0).topicIndex() == found.get(found.size() - 1).topicIndex();
        return one ? Optional.of(found.get(0).topic()) : Optional.empty();
    }

    /** Returns the indexes of the topics that a name may mean, in any language. */
    public IntStream indexesOf(String name) {
        return nearest(name).stream().mapToInt(Spelling::topicIndex);
    }

    private List<Spelling> nearest(String name) {
        String key = Letters.key(name);
        List<Spelling> found = new ArrayList<>();
        for (int index : spellings.indexesOf(key)) {
            found.add(spellings.all().get(index));
        }
        found = preferring(found, spelling -> spelling.hasNameKey(key));
        return preferring(found, spelling -> spelling.name().equals(name));
    }

    /** Returns the better ones, or all if none is. */
    static <T> List<T> preferring(List<T> all, Predicate<T> better) {
        List<T> preferred = new ArrayList<>();
        for (T each : all) {
            if (better.test(each)) {
                preferred.add(each);
            }
        }
        return preferred.isEmpty() ? all : preferred;
    }

    /** The lazy holder idiom: the built-in list is read only when it is first needed. */
    private static final class StandardHolder {
        static final TopicCatalog CATALOG = new TopicCatalog(
                ParsedList.read(DataFile.bytes(DERIVED + "list.txt")),
                (name, builder) -> new IndexFile(DERIVED + name + ".txt"));
    }
}
