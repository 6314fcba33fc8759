package dev.facedown.barbarossa.bot;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.internal.bot.TopicCatalog;
import dev.facedown.barbarossa.internal.clay.Sculptures;
import dev.facedown.barbarossa.internal.topics.TopicListParser;
import dev.facedown.table.RandomSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Things to sculpt, and yes/no questions whose answers are known for each of them. A host deals topics from it and
 * offers its questions; it is also all that the bots know of the world. Immutable and thread-safe.
 *
 * <pre>{@code
 * Topic topic = TopicList.standard().deal(1, RandomSource.secure()).get(0);
 * table.submit(Seat.of(0), topic.sculpt(Locale.ENGLISH, "the address of a photo"));
 * }</pre>
 */
public final class TopicList {
    private final TopicCatalog catalog;
    private final List<Topic> topics;
    private final Sculptures sculptures;

    private TopicList(TopicCatalog catalog) {
        this(
                catalog,
                catalog.topics().stream()
                        .map(topic -> new Topic(topic, catalog))
                        .toList(),
                Sculptures.NONE);
    }

    private TopicList(TopicCatalog catalog, List<Topic> topics, Sculptures sculptures) {
        this.catalog = catalog;
        this.topics = topics;
        this.sculptures = sculptures;
    }

    /**
     * Returns the built-in list: over 1,300 concrete things and 400 questions, in English and Japanese. Its traits are
     * model-labelled. A later release may extend or correct it, and then the same seed deals other topics.
     */
    public static TopicList standard() {
        return StandardHolder.LIST;
    }

    /**
     * Reads a host's own list. The simplest has one word on each line, or all its words on one line with commas between.
     * For bots to answer questions, a list has a trait, a kind, a shape or a topic on each line:
     *
     * <pre>
     * # Blank lines, and lines like this one, are skipped.
     * trait: alive | Is it alive? / Is it living? | 生き物ですか？
     * trait: hand  | Can you hold it in one hand? | 片手で持てますか？
     * shape: sitter | a lump with two bumps on top | 上にこぶが二つあるかたまり
     * kind: pet | alive hand?
     * cat / kitten | 猫 | ねこ | sitter | pet
     * pony | ポニー | | | pet !hand
     * telephone / phone | 電話 | でんわ | | hand
     * anvil
     * </pre>
     *
     * <p>A topic has its English name, its Japanese name, that name's reading, its shape, and the traits that hold for
     * it; one marked {@code ?} holds in part. Either language may be left empty, as may the shape, the traits, and the
     * reading of a name in kana. A slash between spaces separates other wordings from the usual one. Put quotes around a
     * name that has a slash of its own or starts with {@code #}. Of a name that comes twice, the first is kept.
     *
     * <p>A topic inherits the traits of each kind that it names, but for one that it marks {@code !}. Kinds inherit from
     * kinds in the same way, and a kind may have a trait's key, so that being a mammal brings being an animal.
     *
     * <p>For other languages or another order, start with a header row, such as {@code German | pt-BR | traits} or
     * {@code word,category}. A trait or a shape then has a cell for each of those languages. The text may also be a
     * spreadsheet's export, with commas, semicolons or tabs in place of the bars, and with quoted cells.
     *
     * @throws IllegalArgumentException naming up to twenty bad lines and the cause of each; or if there is no topic, or
     *     the list is past a limit, such as 10,000,000 characters or 500,000 lines
     */
    public static TopicList parse(String text) {
        return new TopicList(new TopicCatalog(new TopicListParser().parse(requireNonNull(text, "text"))));
    }

    /** Returns a list of English names, as {@link #of(Collection, Locale)} does. */
    public static TopicList of(Collection<String> names) {
        return of(names, Locale.ENGLISH);
    }

    /**
     * Returns a list of the words that a host already has. Each is one topic, and a slash, a comma or a {@code #} is
     * part of its name. Blank and repeated names are left out. The list has no questions, so bots solve its topics by
     * their letters.
     *
     * @throws IllegalArgumentException naming up to twenty names that the game would refuse; or if there is no name, or
     *     there are more than 500,000
     */
    public static TopicList of(Collection<String> names, Locale language) {
        requireNonNull(language, "language");
        return new TopicList(new TopicCatalog(new TopicListParser().of(List.copyOf(names), language)));
    }

    /**
     * Returns the same list, for bots that sculpt in clay. Their shapes are then in the format that {@link
     * dev.facedown.barbarossa.Clay} draws, and differ a little each time.
     *
     * <p>Nearly 300 of the standard list's topics have a sculpture, as does any topic with the same usual English name.
     * Bots choose among those, and give clues in words only when none is left. They still solve any topic on the list.
     */
    public TopicList inClay() {
        return new TopicList(catalog, topics, Sculptures.standard());
    }

    /** Returns the topics, in the list's order. There is at least one. */
    public List<Topic> topics() {
        return topics;
    }

    /** Returns the languages that its topics have names in, in the order of their columns. */
    public List<Locale> languages() {
        return catalog.languages();
    }

    /**
     * Returns the usual wording of each question that bots can answer, in a locale's language where the list has it,
     * and otherwise in English. Their order is the same in every language, so a client can offer them by number.
     */
    public List<String> questions(Locale locale) {
        return catalog.questions(requireNonNull(locale, "locale"));
    }

    /**
     * Deals different topics, each as likely as the next, with one draw apiece. Do not use the table's source.
     *
     * @throws IllegalArgumentException if the count is negative, or more than the list has
     */
    public List<Topic> deal(int count, RandomSource random) {
        return deal(count, random, List.of());
    }

    /**
     * Deals topics that a group has not had yet.
     *
     * @param used the names of the topics to leave out, in any of the list's languages. A name that is not on the list
     *     is ignored, so the topics of earlier games can be passed as they are.
     * @throws IllegalArgumentException if the count is negative, or more than the topics that are left
     */
    public List<Topic> deal(int count, RandomSource random, Collection<String> used) {
        RandomSource draws = RandomSource.checked(random);
        Set<Topic> leftOut = new HashSet<>();
        used.forEach(name -> catalog.indexesOf(name).forEach(index -> leftOut.add(topics.get(index))));
        List<Topic> deck = new ArrayList<>(topics);
        if (!leftOut.isEmpty()) {
            deck.removeIf(leftOut::contains);
        }
        if (count < 0 || count > deck.size()) {
            throw new IllegalArgumentException("cannot deal " + count + " topics from a list of " + topics.size()
                    + (leftOut.isEmpty() ? "" : ", of which " + deck.size() + " are unused"));
        }
        for (int i = 0; i < count; i++) {
            Collections.swap(deck, i, i + draws.nextInt(deck.size() - i));
        }
        return List.copyOf(deck.subList(0, count));
    }

    TopicCatalog catalog() {
        return catalog;
    }

    Sculptures sculptures() {
        return sculptures;
    }

    @Override
    public String toString() {
        return "TopicList[" + topics.size() + " topics, " + catalog.questionCount() + " questions]";
    }

    /** The lazy holder idiom: the built-in list is read only when it is first needed. */
    private static final class StandardHolder {
        static final TopicList LIST = new TopicList(TopicCatalog.standard());
    }
}
