/**
 * Skull's {@code GameType}. {@code SkullType} combines the game's entry points with its bots, and is the class that
 * {@code ServiceLoader} instantiates.
 */
@NullMarked
package dev.facedown.skull.internal.type;

import org.jspecify.annotations.NullMarked;
