/**
 * The game's state, and the effect of each event on it. A {@code Board} holds what is public, and {@code Secrets} holds
 * what only one seat knows. A {@code State} is the board with every seat's secrets, and a {@code View} is the board
 * with the viewer's secrets. Only this package can change a state, and anything that is bit-packed for speed stays
 * inside this package.
 *
 * <p>A rule emits events to a {@code Transition}, and {@code EventApplier} applies them. The transition copies the
 * board once and changes that copy, so the board that a rule holds shows each event at once. A board never changes
 * after a state or a view has received it.
 *
 * <p>{@code SkullState.playOut} runs all the remaining moves on one transition, which keeps no events. Rules emit the
 * common events through methods such as {@code emitBidMade(seat, count)}, so a play-out does not even allocate those
 * events.
 *
 * <p>{@code Redaction} removes from an event what a viewer may not know. {@code EventChecks} and {@code BoardChecks}
 * validate events and boards that come from outside, such as from a save. {@code ViewParts} rebuilds a view that was
 * read from JSON.
 */
@NullMarked
package dev.facedown.skull.internal.state;

import org.jspecify.annotations.NullMarked;
