/**
 * The sources that {@code RandomSource} hands out: keyed, seeded, scripted and checked.
 * A table draws through a {@code CountingSource}.
 * A keyed or seeded source must give the same draws in every release.
 */
@NullMarked
package dev.facedown.table.internal.random;

import org.jspecify.annotations.NullMarked;
