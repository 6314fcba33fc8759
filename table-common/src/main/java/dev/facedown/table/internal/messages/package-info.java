/**
 * Puts messages into words. {@code Bundles} reads a game's files, a {@code Phrasebook} holds one language's patterns,
 * and {@code MessageNarrator} speaks from it.
 */
@NullMarked
package dev.facedown.table.internal.messages;

import org.jspecify.annotations.NullMarked;
