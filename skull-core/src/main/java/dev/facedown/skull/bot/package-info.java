/**
 * Opponents for Skull, and a sampler of hidden discs for a search of your own.
 * Start at {@link dev.facedown.skull.bot.SkullBots}.
 */
@NullMarked
package dev.facedown.skull.bot;

import org.jspecify.annotations.NullMarked;
