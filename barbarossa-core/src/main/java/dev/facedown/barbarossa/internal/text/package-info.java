/**
 * Letters and matching. {@code LetterSplitter} spells a reading, and {@code MatchKey} makes two spellings comparable.
 * An {@code Orthography} is what a language changes in that. It works on plain strings, and knows nothing of the
 * game. {@code Unicode} and {@code Script} are all that it asks of the platform's tables.
 */
@NullMarked
package dev.facedown.barbarossa.internal.text;

import org.jspecify.annotations.NullMarked;
