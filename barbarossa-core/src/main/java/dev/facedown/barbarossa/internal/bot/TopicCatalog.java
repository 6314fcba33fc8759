package dev.facedown.barbarossa.internal.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.barbarossa.internal.topics.TopicListParser;
import dev.facedown.barbarossa.internal.topics.TraitQuestions;
import dev.facedown.barbarossa.internal.topics.Wordings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A parsed topic list, with the indexes that the bots search it by. Immutable, so bots can share it.
 * The public {@code TopicList} wraps it, and documents the text format.
 */
public final class TopicCatalog {
    /** The whole path, since a shrinker may move this class to another package. */
    private static final String STANDARD = "/dev/facedown/barbarossa/internal/bot/topics.txt";

    private final List<Locale> languages;
    private final TraitQuestions traits;
    private final List<CatalogTopic> topics;
    private final List<Spelling> spellings;
    private final List<LetterSlot> letterSlots;

    private TopicCatalog(TopicListParser.Contents contents) {
        this.languages = contents.languages();
        this.traits = contents.traits();
        this.topics = contents.topics();
        this.spellings = IntStream.range(0, topics.size())
                .boxed()
                .flatMap(index -> Spelling.allOf(index, topics.get(index)).stream())
                .toList();
        this.letterSlots = LetterSlot.allOf(spellings);
    }

    public static TopicCatalog parse(String text) {
        return new TopicCatalog(TopicListParser.parse(text));
    }

    /** Reads and parses the built-in list, anew on each call. */
    public static TopicCatalog readStandard() {
        try (InputStream in = TopicCatalog.class.getResourceAsStream(STANDARD)) {
            if (in == null) {
                throw new IllegalStateException(STANDARD + " was not packaged with the app");
            }
            return parse(
                    new BufferedReader(new InputStreamReader(in, UTF_8)).lines().collect(joining("\n")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
        return IntStream.range(0, traits.size())
                .mapToObj(trait -> traits.question(trait, locale))
                .toList();
    }

    public int questionCount() {
        return traits.size();
    }

    TraitQuestions traits() {
        return traits;
    }

    List<Spelling> spellings() {
        return spellings;
    }

    List<LetterSlot> letterSlots() {
        return letterSlots;
    }

    /**
     * The topic that a name means. A bare reading will do, unless topics share it, as 橋 and 箸 do. Where names match,
     * as dứa and dừa do, the one written exactly so is meant, or else the one in this locale's language.
     */
    Optional<CatalogTopic> findByName(String name, Locale locale) {
        String key = Letters.key(name);
        Locale language = languageFor(locale);
        List<Spelling> found = spellings.stream()
                .filter(spelling -> spelling.hasNameKey(key) || spelling.hasReadingKey(key))
                .toList();
        found = preferring(found, spelling -> spelling.hasNameKey(key));
        found = preferring(found, spelling -> spelling.name().equals(name));
        found = preferring(found, spelling -> spelling.language().equals(language));
        int[] meant = found.stream().mapToInt(Spelling::topicIndex).distinct().toArray();
        return meant.length == 1 ? Optional.of(topics.get(meant[0])) : Optional.empty();
    }

    private static List<Spelling> preferring(List<Spelling> spellings, Predicate<Spelling> better) {
        List<Spelling> preferred = spellings.stream().filter(better).toList();
        return preferred.isEmpty() ? spellings : preferred;
    }
}
