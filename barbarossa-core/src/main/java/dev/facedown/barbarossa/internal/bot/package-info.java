/**
 * How Barbarossa's bots choose their moves, using only the game's public API, and the topic data behind them.
 * Start at {@link CasualBot} for the play, or at {@link TopicCatalog} for the data.
 */
@NullMarked
package dev.facedown.barbarossa.internal.bot;

import org.jspecify.annotations.NullMarked;
