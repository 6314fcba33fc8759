/**
 * Skull's flags, board and typed commands.
 * Start with {@code SkullPresenter}.
 */
@NullMarked
package dev.facedown.examples.terminal.skull;

import org.jspecify.annotations.NullMarked;
