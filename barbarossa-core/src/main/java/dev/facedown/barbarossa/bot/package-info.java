/**
 * Topics and opponents for Barbarossa. A {@link dev.facedown.barbarossa.bot.TopicList} deals things to sculpt, and has
 * the questions that bots can answer. A bot from {@link dev.facedown.barbarossa.bot.BarbarossaBots} is shown only what
 * its seat sees, and its commands are checked like anyone's:
 *
 * <pre>{@code
 * Topic topic = TopicList.standard().deal(1, RandomSource.secure()).get(0);
 * table.submit(Seat.of(0), topic.sculpt(Locale.ENGLISH, "the address of a photo"));
 * table.seat(Seat.of(1), BarbarossaBots.casual(RandomSource.secure()));
 * }</pre>
 */
@NullMarked
package dev.facedown.barbarossa.bot;

import org.jspecify.annotations.NullMarked;
