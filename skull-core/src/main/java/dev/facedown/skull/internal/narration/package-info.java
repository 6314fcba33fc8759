/**
 * Which message tells each event, explains each rejection and labels each command, and the rules text. Start at {@code EventWording}. The
 * words are in {@code META-INF/facedown/messages/skull.properties}.
 */
@NullMarked
package dev.facedown.skull.internal.narration;

import org.jspecify.annotations.NullMarked;
