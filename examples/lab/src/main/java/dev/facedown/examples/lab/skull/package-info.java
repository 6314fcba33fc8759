/**
 * The commands that train Skull's bots and measure them in seeded matches.
 * Start at {@link ArenaCommand} for measuring, or at {@link TrainCommand}.
 */
@NullMarked
package dev.facedown.examples.lab.skull;

import org.jspecify.annotations.NullMarked;
