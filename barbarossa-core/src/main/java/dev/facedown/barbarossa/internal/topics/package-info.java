/**
 * Topic lists. {@code RowReader} cuts a text into rows, a {@code Layout} says what each column holds, and {@link
 * TopicListParser} gathers a {@code TopicSet} of them, or else the {@code Problems} of every bad row. {@code
 * ParsedList} reads the standard list, which was parsed ahead of time.
 */
@NullMarked
package dev.facedown.barbarossa.internal.topics;

import org.jspecify.annotations.NullMarked;
