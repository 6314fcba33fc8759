/**
 * The implementation of {@code Autoplay}, which runs bots and enforces time limits. Start at {@code Mover}, which makes
 * the move that is due. {@code Driver} calls the {@code Mover}, and retries after a failure.
 *
 * <p>{@code Schedule} and {@code Clocks} compute when a move is due, from a spectator's updates. {@code Outages} stops
 * the clocks while the table's writes fail. {@code Attendance} records which players are still making their own moves.
 */
@NullMarked
package dev.facedown.table.internal.autoplay;

import org.jspecify.annotations.NullMarked;
