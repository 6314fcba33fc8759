/**
 * The game's state, and the effect of each event on it. A {@code Board} holds what is public, and {@code Secrets} holds
 * what only one seat knows. A {@code State} is the board with every seat's secrets, and a {@code View} is the board
 * with the viewer's secrets. Only this package can change a state, and anything that is bit-packed for speed stays
 * inside this package.
 *
 * <p>A rule emits events to a {@code Transition}, and {@code EventApplier} applies them. Each event makes a new board,
 * so the board that a rule holds is a snapshot. After emitting an event, a rule must ask the transition for the board
 * again.
 *
 * <p>{@code Redaction} removes from an event what a viewer may not know. {@code EventChecks} and {@code BoardChecks}
 * validate events and boards that come from outside, such as from a save. {@code ViewParts} rebuilds a view that was
 * read from JSON.
 */
@NullMarked
package dev.facedown.barbarossa.internal.state;

import org.jspecify.annotations.NullMarked;
