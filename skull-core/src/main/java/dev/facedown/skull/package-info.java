/**
 * Skull, the bluffing game by Hervé Marly. Start at {@link dev.facedown.skull.Skull}.
 * No method takes or returns null.
 */
@NullMarked
package dev.facedown.skull;

import org.jspecify.annotations.NullMarked;
