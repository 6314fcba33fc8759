/**
 * Computer opponents and analysis tools for Skull. This package is for programs that fill seats with bots, offer hints,
 * or build a bot of their own. Everything here works from what one viewer may know.
 *
 * <ul>
 *   <li>To add an opponent, get a bot from {@link dev.facedown.skull.bot.SkullBots}.
 *   <li>To offer a hint or review a finished game, call {@code advice} or {@code review} in the same class.
 *       {@link dev.facedown.skull.bot.SkullEstimate} estimates where the skulls are.
 *   <li>To write your own search, draw states from {@link dev.facedown.skull.bot.SkullSampler}, and evaluate them with
 *       {@link dev.facedown.skull.SkullState#playOut}.
 * </ul>
 */
@NullMarked
package dev.facedown.skull.bot;

import org.jspecify.annotations.NullMarked;
