/** How fast the engine plays and restores, and how much memory its tables take. */
@NullMarked
package dev.facedown.examples.lab.speed;

import org.jspecify.annotations.NullMarked;
