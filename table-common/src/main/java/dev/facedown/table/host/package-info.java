/**
 * The API for hosting durable matches, on one server or many. Start with {@link Host}. A host stores every move, runs
 * the bots and the clocks, and continues after a restart.
 *
 * <h2>Types by task</h2>
 *
 * <ul>
 *   <li><b>Open a host.</b> Choose a {@link Storage}, and pass it to {@link Host#builder}.
 *   <li><b>Create a match.</b> A {@link MatchSetup} has the rules, the time limits, and an {@link Occupant} for each
 *       seat.
 *   <li><b>Play and manage a match.</b> A {@link Match} has the {@link dev.facedown.table.Table} that takes commands.
 *       It also lets you pause the game, give more time, and seat substitutes.
 * </ul>
 *
 * <h2>How servers agree</h2>
 *
 * <p>Each match is stored as a <i>log</i>, which is a list of entries. Every move, pause, substitution and erasure is
 * an entry. A server can write to a log only if it has read all of that log, which is a form of optimistic concurrency.
 * The servers therefore need no leader and no shared lock.
 */
@NullMarked
package dev.facedown.table.host;

import org.jspecify.annotations.NullMarked;
