/**
 * Topics and opponents for Barbarossa. A {@link dev.facedown.barbarossa.bot.TopicList} deals things to sculpt, and has
 * the questions that bots can answer. A bot from {@link dev.facedown.barbarossa.bot.BarbarossaBots} is shown its seat's
 * view, and says what to play; the host submits that like anyone's command:
 *
 * <pre>{@code
 * Topic topic = TopicList.standard().deal(1, RandomSource.secure()).get(0);
 * table.submit(person, topic.sculpt(Locale.ENGLISH, "the address of a photo"));
 *
 * var bot = BarbarossaBots.casual(RandomSource.secure());
 * bot.choose(table.view(seat)).ifPresent(command -> table.submit(seat, command));
 * }</pre>
 */
@NullMarked
package dev.facedown.barbarossa.bot;

import org.jspecify.annotations.NullMarked;
