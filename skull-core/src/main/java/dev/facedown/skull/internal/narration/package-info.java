/**
 * Chooses the message key and arguments for everything that the game says. Start at {@code EventWording}, which
 * narrates events. {@code RejectionWording} explains rejections, {@code Labels} names commands, and {@code HowToPlay}
 * builds the rules text.
 *
 * <p>The sentences themselves are in {@code META-INF/facedown/messages/skull.properties}.
 */
@NullMarked
package dev.facedown.skull.internal.narration;

import org.jspecify.annotations.NullMarked;
