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
 * A list of things to sculpt, with yes/no questions whose answers are known for each thing. Use a list to deal topics
 * to players who would rather not think of their own, and to suggest questions. A bot's list is also where the bot gets
 * its topics, questions and answers. Lists are immutable and thread-safe.
 *
 * <p>Get the built-in list from {@link #standard()}, or make your own with {@link #of(Collection)} or {@link #parse}.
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
     * Returns the built-in list, which has over 1,300 concrete things and over 1,300 questions, in English and
     * Japanese. The answers are model-labelled, and people will disagree with some of them.
     *
     * <p>A later release may extend or correct the list. The same random seed will then deal different topics.
     */
    public static TopicList standard() {
        return StandardHolder.LIST;
    }

    /**
     * Parses a topic list from text. The simplest list has one word on each line, or all its words on one line with
     * commas between them. The manual's page on topic lists describes the format in full.
     *
     * <p>For bots to ask and answer questions, the topics need traits. A <i>trait</i> is a yes/no question with a key.
     * A <i>kind</i> is a named group of traits. A <i>shape</i> is a description of a topic's form. Each line defines
     * one trait, kind, shape or topic:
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
     * <p>A topic's line has five columns: the English name, the Japanese name, the reading of the Japanese name, the
     * key of a shape, and the keys of the topic's traits and kinds. One of the two names may be empty, and so may the
     * shape and the traits. The reading may be empty if the Japanese name is in kana.
     *
     * <p>A slash with spaces around it separates alternative wordings, and the first wording is the usual one. Put
     * quotes around a name that contains a slash or starts with {@code #}. If a name occurs twice, the first occurrence
     * is kept.
     *
     * <p>A {@code ?} after a key means that the trait is only partly true. A topic inherits the traits of each kind
     * that it names, except a trait that the topic marks with {@code !}. A kind inherits from other kinds in the same
     * way. A kind may have the same key as a trait, so that, for example, every mammal is also an animal.
     *
     * <p>For other languages, or another order of columns, start with a header row such as
     * {@code German | pt-BR | traits} or {@code word,category}. Each trait and each shape then has one cell for each
     * language in the header.
     *
     * <p>The text may also be exported from a spreadsheet. Commas, semicolons or tabs then take the place of the
     * vertical bars, and cells may be quoted.
     *
     * @throws IllegalArgumentException if any line is invalid, if the list has no topic, or if the list exceeds a limit
     *     such as 10,000,000 characters or 500,000 lines. The message names up to twenty invalid lines, with the
     *     problem in each.
     */
    public static TopicList parse(String text) {
        return new TopicList(new TopicCatalog(new TopicListParser().parse(requireNonNull(text, "text"))));
    }

    /** Returns a list of topics with these English names. {@link #of(Collection, Locale)} gives the details. */
    public static TopicList of(Collection<String> names) {
        return of(names, Locale.ENGLISH);
    }

    /**
     * Returns a list of topics with these names, for a program that already has its own words. Each string is one
     * topic, so a slash, a comma or a {@code #} is simply part of the name. Blank and repeated names are left out.
     *
     * <p>The list has no questions, so bots can solve its topics only by asking for letters.
     *
     * @throws IllegalArgumentException if the game would reject a name, if there is no name, or if there are more than
     *     500,000 names. The message lists up to twenty invalid names.
     */
    public static TopicList of(Collection<String> names, Locale language) {
        requireNonNull(language, "language");
        return new TopicList(new TopicCatalog(new TopicListParser().of(List.copyOf(names), language)));
    }

    /**
     * Returns a list with the same topics, whose bots sculpt clay models instead of describing a form in words. The
     * shapes are in the format that {@link dev.facedown.barbarossa.Clay} draws, and they vary a little each time.
     *
     * <p>Nearly 300 of the standard list's topics have a clay model. A topic in your own list has a model if its usual
     * English name is the name of one of those topics. Bots choose among the topics that have a model, and use words
     * only when no such topic is left. Bots can still solve any topic on the list.
     */
    public TopicList inClay() {
        return new TopicList(catalog, topics, Sculptures.standard());
    }

    /** Returns all the topics, in the list's order. There is at least one topic. */
    public List<Topic> topics() {
        return topics;
    }

    /** Returns the languages in which the topics have names, in the order of the list's columns. */
    public List<Locale> languages() {
        return catalog.languages();
    }

    /**
     * Returns the usual wording of each question that bots with this list can answer. The questions are in the locale's
     * language, with the fallback that {@link Topic} describes. Their order is the same in every language, so a client
     * can offer them by number.
     */
    public List<String> questions(Locale locale) {
        return catalog.questions(requireNonNull(locale, "locale"));
    }

    /**
     * Returns distinct topics, chosen uniformly at random. Each topic takes one draw from the random source.
     *
     * @param random your own random source. Do not pass the table's source.
     * @throws IllegalArgumentException if the count is negative, or is more than the number of topics
     */
    public List<Topic> deal(int count, RandomSource random) {
        return deal(count, random, List.of());
    }

    /**
     * Returns distinct random topics, leaving out those with the given names. Use it so that a group does not get a
     * topic from its earlier games again.
     *
     * @param random your own random source. Do not pass the table's source.
     * @param used the names of the topics to leave out, in any of the list's languages. A name that is not on the list
     *     is ignored, so you can pass all the topics of earlier games.
     * @throws IllegalArgumentException if the count is negative, or is more than the number of topics that are left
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
