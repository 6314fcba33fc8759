/**
 * What a host uses, whichever game is played.
 *
 * <p>A game's front door, such as {@code Skull.table(...)}, opens a {@link dev.facedown.table.Table}. The host
 * submits a command for a {@link dev.facedown.table.Seat} and gets a {@link dev.facedown.table.Result}: the events
 * that followed, or a {@link dev.facedown.table.Rejection}. Each {@link dev.facedown.table.Viewer} who subscribed
 * gets an {@link dev.facedown.table.Update} with only what they may know, which a
 * {@link dev.facedown.table.Narrator} can put into words. The game ends with an {@link dev.facedown.table.Outcome}.
 *
 * <p>Behind a network, wrap commands in a {@link dev.facedown.table.Request} so that retries and double clicks do
 * no harm, speak {@link dev.facedown.table.GameJson}, and give the table a {@link dev.facedown.table.Store}. What it
 * stores is a {@link dev.facedown.table.Save}.
 *
 * <p>Search and simulation need no table: a game's state answers each command with a
 * {@link dev.facedown.table.Step}.
 *
 * <p>Hosts implement {@link dev.facedown.table.RandomSource}, {@link dev.facedown.table.Store} and
 * {@link dev.facedown.table.Bot}. The other interfaces are the engine's to implement, and may gain methods. No method
 * takes or returns null.
 */
@NullMarked
package dev.facedown.table;

import org.jspecify.annotations.NullMarked;
