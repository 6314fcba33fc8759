/**
 * Skull and Barbarossa in a terminal, on the public API alone.
 *
 * <p>{@code Main} reads the flags and starts a {@code Match}, the loop that both games share. {@code ViewerDisplay} decides
 * whose secrets the screen may show, and {@code MovePrompt} turns typed lines into moves. All that differs between the
 * games lies behind {@code Presenter}.
 */
@NullMarked
package dev.facedown.examples.terminal;

import org.jspecify.annotations.NullMarked;
