/**
 * Measures Barbarossa's bots in seeded games.
 * Start at {@link BarbarossaArenaCommand}.
 */
@NullMarked
package dev.facedown.examples.lab.barbarossa;

import org.jspecify.annotations.NullMarked;
