/**
 * The running table. {@code LockingTable} takes the lock, {@code RequestChecks} checks a request's id and version,
 * {@code MoveProcessor} plays it, {@code StoreWriter} stores it, and {@code Listeners} delivers the updates.
 * {@code BotSeats} makes the bots' moves.
 */
@NullMarked
package dev.facedown.table.internal.table;

import org.jspecify.annotations.NullMarked;
