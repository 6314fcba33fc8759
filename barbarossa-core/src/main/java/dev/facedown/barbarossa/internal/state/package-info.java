/**
 * The board, the secrets, and what each event does to them, which is in {@code EventApplier}.
 * Only this package can write to a state, and whatever is bit-packed for speed stays inside it.
 */
@NullMarked
package dev.facedown.barbarossa.internal.state;

import org.jspecify.annotations.NullMarked;
