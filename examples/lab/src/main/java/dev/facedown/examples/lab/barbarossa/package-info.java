/**
 * Measures Barbarossa's bots in seeded games, and draws their sculptures.
 * Start at {@link BarbarossaArenaCommand} or {@link ClayCommand}.
 */
@NullMarked
package dev.facedown.examples.lab.barbarossa;

import org.jspecify.annotations.NullMarked;
