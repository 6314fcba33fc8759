package dev.facedown.barbarossa.internal.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.Letters;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A parsed topic list, with the indexes that the bots search it by. Immutable, so bots can share it.
 * The public {@code TopicList} wraps it, and documents the text format.
 */
public final class TopicCatalog {
    private final TraitQuestions traits;
    private final List<CatalogTopic> topics;
    private final List<Spelling> spellings;
    private final List<LetterSlot> letterSlots;

    TopicCatalog(TraitQuestions traits, List<CatalogTopic> topics) {
        this.traits = traits;
        this.topics = List.copyOf(topics);
        this.spellings = IntStream.range(0, topics.size())
                .boxed()
                .flatMap(index -> Spelling.allOf(index, topics.get(index)).stream())
                .toList();
        this.letterSlots = LetterSlot.allOf(spellings);
    }

    public static TopicCatalog parse(String text) {
        return TopicListParser.parse(text);
    }

    /** Reads and parses the built-in list, anew on each call. */
    public static TopicCatalog readStandard() {
        try (InputStream in = TopicCatalog.class.getResourceAsStream("topics.txt")) {
            return parse(new String(
                    requireNonNull(in, "topics.txt is missing from the jar").readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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

    /** The topic that a name means. A bare reading will do, unless topics share it, as 橋 and 箸 do. */
    Optional<CatalogTopic> findByName(String name) {
        String key = Letters.key(name);
        List<Spelling> found =
                spellings.stream().filter(spelling -> spelling.hasNameKey(key)).toList();
        if (found.isEmpty()) {
            found = spellings.stream()
                    .filter(spelling -> spelling.hasReadingKey(key))
                    .toList();
        }
        int[] meant = found.stream().mapToInt(Spelling::topicIndex).distinct().toArray();
        return meant.length == 1 ? Optional.of(topics.get(meant[0])) : Optional.empty();
    }
}
