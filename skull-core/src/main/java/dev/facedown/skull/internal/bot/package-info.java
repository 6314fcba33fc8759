/**
 * How Skull's bots choose their moves, using only the game's public API.
 * Start at {@link CasualBot} for the rules of thumb, or at {@link StrongPolicy} for the learned policy.
 */
@NullMarked
package dev.facedown.skull.internal.bot;

import org.jspecify.annotations.NullMarked;
