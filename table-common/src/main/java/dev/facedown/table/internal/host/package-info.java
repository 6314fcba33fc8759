/**
 * The implementation of {@code Host}, which loads, changes and runs matches. Start at {@code LoadedMatch}, which
 * decides a change, writes it, and decides again if another server wrote first.
 *
 * <p>Users hold a {@code HostedMatch} and a {@code HostedTable}, which stay valid while {@code Matches} loads and
 * unloads the match. {@code MatchLog} reads and writes one match's log, and {@code MatchState} and {@code Seating} are
 * computed from its entries. {@code Logs} wraps the storage, and retries failed calls.
 *
 * <p>{@code Poller} finds the matches that have work due, and an {@code Alarm} does that work for one match. The work
 * itself uses the same {@code Clocks} and {@code Mover} as {@code Autoplay}. {@code Uptime} keeps the heartbeat,
 * measures outages, and is the circuit breaker. {@code Signal}, {@code Subscriber} and {@code Announcer} call listeners
 * without queueing updates.
 */
@NullMarked
package dev.facedown.table.internal.host;

import org.jspecify.annotations.NullMarked;
