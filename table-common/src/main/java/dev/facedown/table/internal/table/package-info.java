/**
 * The implementation of {@code Table}. {@code LockingTable} takes the lock and passes a request to
 * {@code MoveProcessor}.
 *
 * <p>A move then takes five steps. {@code RequestChecks} checks the request's id and version. The game decides which
 * events follow. {@code StoreWriter} stores the new journal line. The move is committed to the {@code History}.
 * Finally, {@code Listeners} delivers the updates.
 *
 * <p>{@code BotSeats} makes every bot's move. A bot that was given to {@code Table.seat} moves at once, and any other
 * bot moves when its move is due.
 */
@NullMarked
package dev.facedown.table.internal.table;

import org.jspecify.annotations.NullMarked;
