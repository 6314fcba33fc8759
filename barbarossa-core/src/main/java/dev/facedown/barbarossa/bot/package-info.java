/**
 * Computer opponents and topic lists for Barbarossa. This package is for programs that fill seats with bots, or that
 * suggest topics and questions to players.
 *
 * <ul>
 *   <li>To add an opponent, get a bot from {@link dev.facedown.barbarossa.bot.BarbarossaBots}.
 *   <li>To deal topics or suggest questions, use {@link dev.facedown.barbarossa.bot.TopicList#standard()}. Each
 *       {@link dev.facedown.barbarossa.bot.Topic} can make its own sculpt command, and answer questions about itself.
 *   <li>To use your own words or another language, make a list with {@link dev.facedown.barbarossa.bot.TopicList#parse}
 *       or {@code TopicList.of}, and pass the list to the bots.
 * </ul>
 */
@NullMarked
package dev.facedown.barbarossa.bot;

import org.jspecify.annotations.NullMarked;
