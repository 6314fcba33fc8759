package dev.facedown.barbarossa.bot;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.internal.bot.CasualBot;
import dev.facedown.barbarossa.internal.bot.HonestMaker;
import dev.facedown.barbarossa.internal.bot.RandomBot;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.util.Locale;

/**
 * Makes bots, each for one seat of one game, under any rules. A bot draws only from the source given here, so give each
 * its own, apart from the table's. Its exact choices may change between releases.
 *
 * <p>Every bot is an honest maker. It sculpts topics from its list, with their {@linkplain Topic#clue clues} as shapes,
 * or {@linkplain TopicList#inClay in clay}. It {@linkplain Topic#answer answers} truthfully the questions that it
 * understands, disallows one that only names a topic, and answers others with {@code DONT_KNOW}. As a judge it forgives
 * a plural, the words around a name and one slip in a long word. It never resigns.
 *
 * <p>A bot needs no events and remembers nothing: a new one with the same list carries on from the view. Ask it after
 * every move, awaited or not, if it is to curse.
 *
 * <p>A bot is shown only what its seat sees, and its commands are checked like anyone's:
 *
 * <pre>{@code
 * table.seat(Seat.of(1), BarbarossaBots.casual(RandomSource.secure()));
 * }</pre>
 */
public final class BarbarossaBots {

    private BarbarossaBots() {}

    /**
     * Returns a {@linkplain #random(RandomSource, TopicList, Locale) random bot} with the standard list, in English.
     */
    public static Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> random(RandomSource random) {
        return random(random, TopicList.standard(), Locale.ENGLISH);
    }

    /**
     * Returns a bot that moves, asks, guesses and now and then curses at random, with its list's questions and names.
     *
     * @param locale the language that it writes, if the list has it, and otherwise English
     */
    public static Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> random(
            RandomSource random, TopicList topics, Locale locale) {
        return new RandomBot(maker(random, topics, locale));
    }

    /**
     * Returns a {@linkplain #casual(RandomSource, TopicList, Locale) casual bot} with the standard list, in English.
     */
    public static Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> casual(RandomSource random) {
        return casual(random, TopicList.standard(), Locale.ENGLISH);
    }

    /**
     * Returns a bot that weighs its list's topics by everyone's answers and its own letters and guesses. It asks what
     * narrows them most, spends gems to do so, and curses when it is sure. It reads no shape, and can solve what is not
     * on its list only by asking for every letter.
     *
     * @param locale the language that it writes, if the list has it, and otherwise English; it reads them all
     */
    public static Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> casual(
            RandomSource random, TopicList topics, Locale locale) {
        return new CasualBot(maker(random, topics, locale));
    }

    private static HonestMaker maker(RandomSource random, TopicList topics, Locale locale) {
        return new HonestMaker(
                RandomSource.checked(random),
                requireNonNull(topics, "topics").catalog(),
                topics.sculptures(),
                requireNonNull(locale, "locale"));
    }
}
