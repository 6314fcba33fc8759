/**
 * Which message tells each event, explains each rejection and labels each command. Start at {@code EventWording}.
 * {@code HowToPlay} makes the rules text. The words are in {@code META-INF/facedown/messages/barbarossa.properties}.
 */
@NullMarked
package dev.facedown.barbarossa.internal.narration;

import org.jspecify.annotations.NullMarked;
