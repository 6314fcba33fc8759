/**
 * Which message tells each event, explains each rejection and labels each command, and the rules text. Start at {@code EventWording}. The
 * words are in {@code META-INF/facedown/messages/barbarossa.properties}.
 */
@NullMarked
package dev.facedown.barbarossa.internal.narration;

import org.jspecify.annotations.NullMarked;
