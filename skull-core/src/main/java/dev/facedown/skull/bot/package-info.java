/**
 * Opponents for Skull, from {@link dev.facedown.skull.bot.SkullBots}. A bot is shown what its seat sees, and says what
 * to play; the host submits that like anyone's command:
 *
 * <pre>{@code
 * var bot = SkullBots.casual(RandomSource.secure());
 * table.subscribe(seat, -1, update -> {
 *     update.events().forEach(bot::observe);
 *     if (update.version() == table.version()) {
 *         bot.choose(update.view()).ifPresent(command -> table.submit(seat, command));
 *     }
 * });
 * }</pre>
 */
@NullMarked
package dev.facedown.skull.bot;

import org.jspecify.annotations.NullMarked;
