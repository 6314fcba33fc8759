/** Measures Barbarossa's bots in seeded games. */
@NullMarked
package dev.facedown.examples.lab.barbarossa;

import org.jspecify.annotations.NullMarked;
