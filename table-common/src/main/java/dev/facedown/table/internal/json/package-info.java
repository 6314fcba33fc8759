/**
 * JSON text and its parsed tree, with the limits on both.
 * {@code JsonParser} reads, {@code JsonPrinter} writes, and codecs walk the tree as {@code JsonValue}s.
 */
@NullMarked
package dev.facedown.table.internal.json;

import org.jspecify.annotations.NullMarked;
