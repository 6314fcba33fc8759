/**
 * Measures the engine's speed, memory and traffic. {@link SpeedCommand} times the features that {@link CommonFeatures},
 * {@link SkullFeatures} and {@link BarbarossaFeatures} list, and a new feature needs only an entry there.
 */
@NullMarked
package dev.facedown.examples.lab.speed;

import org.jspecify.annotations.NullMarked;
