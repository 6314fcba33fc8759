/**
 * Barbarossa, the riddle game by Klaus Teuber. Start at {@link dev.facedown.barbarossa.Barbarossa}.
 * No method takes or returns null.
 */
@NullMarked
package dev.facedown.barbarossa;

import org.jspecify.annotations.NullMarked;
