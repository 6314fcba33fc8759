/**
 * JSON text and its parsed tree, with the limits on both.
 * {@code JsonParser} reads a tree, which codecs walk as {@code JsonValue}s. They write straight to a
 * {@code JsonWriter}, as {@code JsonPrinter} does for a tree.
 */
@NullMarked
package dev.facedown.table.internal.json;

import org.jspecify.annotations.NullMarked;
