/**
 * Turns messages into sentences. {@code Bundles} reads a game's message files, and a {@code Phrasebook} holds one
 * language's patterns. {@code MessageNarrator} formats messages with those patterns.
 */
@NullMarked
package dev.facedown.table.internal.messages;

import org.jspecify.annotations.NullMarked;
