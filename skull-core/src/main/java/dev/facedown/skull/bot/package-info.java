/**
 * Opponents for Skull, from {@link dev.facedown.skull.bot.SkullBots}. A bot is shown only what its seat sees, and its
 * commands are checked like anyone's:
 *
 * <pre>{@code
 * table.seat(Seat.of(1), SkullBots.casual(RandomSource.secure()));
 * }</pre>
 */
@NullMarked
package dev.facedown.skull.bot;

import org.jspecify.annotations.NullMarked;
