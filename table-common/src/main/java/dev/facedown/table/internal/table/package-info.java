/**
 * The running table. {@code LockingTable} takes the lock, {@code RequestChecks} checks a request's id and version,
 * {@code MoveProcessor} plays, stores and commits it, and {@code Listeners} delivers the updates.
 */
@NullMarked
package dev.facedown.table.internal.table;

import org.jspecify.annotations.NullMarked;
