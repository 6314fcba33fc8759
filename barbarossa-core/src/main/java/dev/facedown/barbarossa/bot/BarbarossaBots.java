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
 * Factory methods for Barbarossa's computer opponents.
 *
 * <p>A bot plays one seat of one game, under any rules. It receives only what its seat may see, and the table checks
 * its commands like any other player's:
 *
 * <pre>{@code
 * table.seat(Seat.of(1), BarbarossaBots.casual(RandomSource.secure()));
 * }</pre>
 *
 * <p>Every bot is honest as a maker, and never resigns:
 *
 * <ul>
 *   <li>It sculpts topics from its {@link TopicList}. The shape is the topic's
 *       {@linkplain Topic#clue description in words}, or a clay model if the list is {@link TopicList#inClay}.
 *   <li>It {@linkplain Topic#answer answers} truthfully each question that it understands. It disallows a question that
 *       only names a topic, and answers any other question with {@code DONT_KNOW}.
 *   <li>When it judges a guess, it forgives a plural, extra words around the name, and one typing error in a long word.
 * </ul>
 *
 * <p>A bot needs no events and keeps no memory of the game. A new bot with the same topic list can therefore take over
 * from the view alone. If you call a bot yourself, call it after every move, even when its seat is not awaited.
 * Otherwise the bot cannot interrupt with a curse.
 *
 * <p>A bot draws random numbers only from the source that you give it. Give each bot its own source, and not the
 * table's. A bot's exact choices may change between releases.
 */
public final class BarbarossaBots {

    private BarbarossaBots() {}

    /**
     * Returns a {@linkplain #random(RandomSource, TopicList, Locale) random bot} that uses the standard topic list and
     * writes in English.
     */
    public static Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> random(RandomSource random) {
        return random(random, TopicList.standard(), Locale.ENGLISH);
    }

    /**
     * Returns a bot that moves, asks and guesses at random, and occasionally curses. It takes its questions and guesses
     * from the topic list.
     *
     * @param locale the language in which the bot writes. {@link Topic} describes the fallback for a language that the
     *     list lacks.
     */
    public static Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> random(
            RandomSource random, TopicList topics, Locale locale) {
        return new RandomBot(maker(random, topics, locale));
    }

    /**
     * Returns a {@linkplain #casual(RandomSource, TopicList, Locale) casual bot} that uses the standard topic list and
     * writes in English.
     */
    public static Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> casual(RandomSource random) {
        return casual(random, TopicList.standard(), Locale.ENGLISH);
    }

    /**
     * Returns a bot that tries to solve sculptures by reasoning about the topics on its list. It estimates how likely
     * each topic is, from the answers to everyone's questions and from its own letters and guesses. It asks whatever
     * narrows the topics down most, spends gems for the chance to ask, and curses when it is confident.
     *
     * <p>The bot does not look at shapes. It can solve a topic that is not on its list only by asking for every letter.
     *
     * @param locale the language in which the bot writes. {@link Topic} describes the fallback for a language that the
     *     list lacks. The bot reads all of the list's languages.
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
