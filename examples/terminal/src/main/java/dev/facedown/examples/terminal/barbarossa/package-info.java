/**
 * Barbarossa's flags, board, notebook, typed commands and sculpting dialog.
 * Start with {@code BarbarossaPresenter}.
 */
@NullMarked
package dev.facedown.examples.terminal.barbarossa;

import org.jspecify.annotations.NullMarked;
