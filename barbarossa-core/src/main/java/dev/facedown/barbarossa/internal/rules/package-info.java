/**
 * The rules, one file a phase. {@code Legality} checks a command, and {@code Rulebook} takes it to its phase,
 * which decides what happens and emits the events.
 */
@NullMarked
package dev.facedown.barbarossa.internal.rules;

import org.jspecify.annotations.NullMarked;
