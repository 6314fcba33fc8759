/**
 * JSON for a game's author; hosts need only {@link dev.facedown.table.GameJson}.
 * Describe each type once with {@link dev.facedown.table.json.Codecs}, and its codec both reads and writes it.
 */
@NullMarked
package dev.facedown.table.json;

import org.jspecify.annotations.NullMarked;
