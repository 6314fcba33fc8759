/**
 * Makes up the past of a {@code SkullPosition}. A {@code Goal} is what the user stated, {@code Planner} chooses how the
 * past ends or says why it cannot, and {@code Past} plays it at a table.
 */
@NullMarked
package dev.facedown.skull.internal.position;

import org.jspecify.annotations.NullMarked;
