/**
 * Which sentence tells each event and explains each rejection, in English and Japanese.
 * Start at {@code EventWording}.
 */
@NullMarked
package dev.facedown.barbarossa.internal.narration;

import org.jspecify.annotations.NullMarked;
