package dev.facedown.table.internal.journal;

import dev.facedown.table.internal.history.Move;
import dev.facedown.table.internal.history.VersionedState;

/** A stored move and its line, with the state that its events lead to. */
public record ReplayedMove<C, E, V>(Move<C, E> move, VersionedState<C, E, V> after, JournalLine line) {}
