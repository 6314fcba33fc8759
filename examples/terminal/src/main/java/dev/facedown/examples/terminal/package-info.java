/**
 * Skull and Barbarossa in a terminal, on the public API alone.
 * Start with {@code Main}, which parses the flags and starts the game loop in {@code match}.
 */
@NullMarked
package dev.facedown.examples.terminal;

import org.jspecify.annotations.NullMarked;
