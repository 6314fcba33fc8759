/**
 * JSON text and its parsed tree, with the limits on both.
 *
 * <p>Reading takes two steps: {@code JsonParser} builds a tree, and codecs walk the tree as {@code JsonValue}s. Writing
 * needs no tree, because codecs write straight to a {@code JsonWriter}. {@code JsonPrinter} writes an existing tree,
 * and {@code PatchWriter} writes a JSON Patch.
 */
@NullMarked
package dev.facedown.table.internal.json;

import org.jspecify.annotations.NullMarked;
