/**
 * A table's history as checksummed JSON lines. A store receives these lines, and together they form a save.
 *
 * <p>{@code Journal} writes the lines. It keeps the lines that it has read from a save, and regenerates its own lines
 * from the history when a save needs them. {@code SaveReader} reads a save, {@code SaveRewriter} applies a game's edits
 * to a save, and {@code Audit} plays a save again by the rules.
 */
@NullMarked
package dev.facedown.table.internal.journal;

import org.jspecify.annotations.NullMarked;
