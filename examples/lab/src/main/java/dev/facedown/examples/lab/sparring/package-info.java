/**
 * The players that Skull's strong bot spars with, drawn at random from so many that it cannot learn them by heart.
 * Start at {@link Population}.
 */
@NullMarked
package dev.facedown.examples.lab.sparring;

import org.jspecify.annotations.NullMarked;
