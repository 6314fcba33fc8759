/**
 * Topic lists. {@code RowReader} cuts a text into rows at its {@code Delimiter}, a {@code Layout} says what each column
 * holds, and {@link TopicListParser} makes topics of them, with the traits that their {@code Inheritance} gives.
 */
@NullMarked
package dev.facedown.barbarossa.internal.topics;

import org.jspecify.annotations.NullMarked;
