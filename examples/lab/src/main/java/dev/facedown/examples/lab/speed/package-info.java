/**
 * Benchmarks of how fast the engine plays, writes JSON and restores, and how much memory its tables take.
 * Start at {@link SpeedCommand} or {@link MemoryCommand}.
 */
@NullMarked
package dev.facedown.examples.lab.speed;

import org.jspecify.annotations.NullMarked;
