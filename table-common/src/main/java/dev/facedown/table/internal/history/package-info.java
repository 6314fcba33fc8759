/**
 * A table's past, as event sourcing keeps it: each version's {@code Move}, and the state that its events lead to.
 * Start at {@code History}.
 */
@NullMarked
package dev.facedown.table.internal.history;

import org.jspecify.annotations.NullMarked;
