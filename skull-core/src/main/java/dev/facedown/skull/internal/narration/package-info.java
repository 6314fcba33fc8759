/**
 * Which message tells each event, explains each rejection and labels each command. Start at {@code EventWording}.
 * {@code HowToPlay} makes the rules text. The words are in {@code META-INF/facedown/messages/skull.properties}.
 */
@NullMarked
package dev.facedown.skull.internal.narration;

import org.jspecify.annotations.NullMarked;
