/**
 * Shapes in the {@code clay1} format: reading, drawing and varying them, and the bots' own.
 * Start at {@link Shape} for the format, or at {@link Sculptures} for the data.
 */
@NullMarked
package dev.facedown.barbarossa.internal.clay;

import org.jspecify.annotations.NullMarked;
