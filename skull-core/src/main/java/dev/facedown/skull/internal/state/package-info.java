/**
 * The board, the secrets, and what each event does to them, which is in {@code EventApplier}.
 * Only this package can write to a board, which it does only to a {@code Transition}'s own copy or to a new one,
 * and whatever is bit-packed for speed stays inside it.
 */
@NullMarked
package dev.facedown.skull.internal.state;

import org.jspecify.annotations.NullMarked;
