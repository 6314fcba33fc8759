/**
 * Letters and matching. {@code LetterSplitter} spells a reading, and {@code MatchKey} makes two spellings comparable.
 * An {@code Orthography} is what a language changes in that. It works on plain strings, and knows nothing of the
 * game. {@code Unicode} and {@code Script} are all that it asks of the platform's tables.
 *
 * <p>The bots also read their data through {@code DataFile} and {@code IndexFile}, and put off work with {@code Lazy}.
 */
@NullMarked
package dev.facedown.barbarossa.internal.text;

import org.jspecify.annotations.NullMarked;
