package dev.facedown.barbarossa.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.Letters;
import dev.facedown.table.RandomSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Things to sculpt, and yes/no questions whose answers are known for each of them. A host deals topics from it and
 * offers its questions; it is also all that the bots know of the world. Immutable and thread-safe.
 */
public final class TopicList {
    private final Traits traits;
    private final List<Topic> topics;
    private final List<Spelling> spellings;
    private final List<Position> positions;

    TopicList(Traits traits, List<Topic> topics) {
        this.traits = traits;
        this.topics = List.copyOf(topics);
        this.spellings = IntStream.range(0, topics.size())
                .boxed()
                .flatMap(index -> Spelling.allOf(index, topics.get(index)).stream())
                .toList();
        this.positions = Position.allOf(spellings);
    }

    /**
     * Returns the built-in list: some 350 concrete things and 36 questions, in English and Japanese. Its traits are
     * model-labelled. A later release may add to it or mend it, and so deal otherwise from the same seed.
     */
    public static TopicList standard() {
        return Standard.LIST;
    }

    /**
     * Reads a host's own list, which has a trait, a shape or a topic on each line:
     *
     * <pre>
     * # Blank lines, and lines like this one, are skipped.
     * trait: alive | Is it alive? / Is it living? | 生き物ですか？
     * trait: hand  | Can you hold it in one hand? | 片手で持てますか？
     * shape: sitter | a lump with two bumps on top | 上にこぶが二つあるかたまり
     * cat / kitten | 猫 | ねこ | sitter | alive hand?
     * telephone / phone | 電話 | でんわ | | hand
     * anvil
     * </pre>
     *
     * <p>A topic has its English name, its Japanese name, that name's reading, its shape, and the traits that hold for
     * it; one marked {@code ?} holds in part. A slash separates other wordings from the usual one. Either language may
     * be left empty, as may the shape, the traits, and the reading of a name in kana.
     *
     * @throws IllegalArgumentException naming the line and the cause, if a line is malformed, a name or question comes
     *     twice, a key is unknown or the game would refuse a text; or if there is no topic
     */
    public static TopicList parse(String text) {
        return TopicListParser.parse(requireNonNull(text, "text"));
    }

    /** Returns the topics, in the list's order. There is at least one. */
    public List<Topic> topics() {
        return topics;
    }

    /**
     * Returns the questions that bots can answer: in Japanese for a Japanese locale, and otherwise in English. Their
     * order is the same in both, so a client can offer them by number.
     */
    public List<String> questions(Locale locale) {
        requireNonNull(locale, "locale");
        return IntStream.range(0, traits.size())
                .mapToObj(trait -> traits.question(trait, locale))
                .toList();
    }

    /**
     * Deals different topics, each as likely as the next, with one draw apiece. Use another source than the table's.
     *
     * @throws IllegalArgumentException if the count is negative, or more than the list has
     */
    public List<Topic> deal(int count, RandomSource random) {
        requireNonNull(random, "random");
        if (count < 0 || count > topics.size()) {
            throw new IllegalArgumentException("cannot deal " + count + " topics from a list of " + topics.size());
        }
        List<Topic> deck = new ArrayList<>(topics);
        for (int i = 0; i < count; i++) {
            Collections.swap(deck, i, i + random.nextInt(deck.size() - i));
        }
        return List.copyOf(deck.subList(0, count));
    }

    Traits traits() {
        return traits;
    }

    List<Spelling> spellings() {
        return spellings;
    }

    List<Position> positions() {
        return positions;
    }

    /** The topic that a name means. A bare reading will do, unless topics share it, as 橋 and 箸 do. */
    Optional<Topic> named(String name) {
        String key = Letters.key(name);
        List<Spelling> found =
                spellings.stream().filter(spelling -> spelling.isNamed(key)).toList();
        if (found.isEmpty()) {
            found = spellings.stream().filter(spelling -> spelling.isRead(key)).toList();
        }
        int[] meant = found.stream().mapToInt(Spelling::topic).distinct().toArray();
        return meant.length == 1 ? Optional.of(topics.get(meant[0])) : Optional.empty();
    }

    @Override
    public String toString() {
        return "TopicList[" + topics.size() + " topics, " + traits.size() + " questions]";
    }

    /** Reads the built-in list when it is first wanted. */
    private static final class Standard {
        static final TopicList LIST = read();

        private static TopicList read() {
            try (InputStream in = TopicList.class.getResourceAsStream("topics.txt")) {
                return parse(new String(
                        requireNonNull(in, "topics.txt is missing from the jar").readAllBytes(), UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
