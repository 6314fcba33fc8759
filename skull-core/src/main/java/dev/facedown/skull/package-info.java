/**
 * The rules of Skull, the bluffing game by Hervé Marly. This package is for any program that runs or shows a game of
 * Skull. No method takes or returns null.
 *
 * <h2>Playing a game</h2>
 *
 * <ul>
 *   <li>{@link dev.facedown.skull.Skull} is the entry point. It creates a table for a new game, or restores one from a
 *       save.
 *   <li>{@link dev.facedown.skull.SkullRules} holds the options.
 *   <li>{@link dev.facedown.skull.SkullCommand} has the moves that a player can send.
 *   <li>{@link dev.facedown.skull.SkullCodes} has the reasons why a move can be rejected.
 * </ul>
 *
 * <h2>Showing a game</h2>
 *
 * <ul>
 *   <li>{@link dev.facedown.skull.SkullView} is what one player or a spectator may know now, including the legal moves.
 *   <li>{@link dev.facedown.skull.SkullEvent} has the things that happen during a move.
 *   <li>{@link dev.facedown.skull.SkullJson} reads and writes commands, events and views as JSON.
 * </ul>
 *
 * <h2>Search, tutorials and tests</h2>
 *
 * <ul>
 *   <li>{@link dev.facedown.skull.SkullState} is an immutable game that needs no table, for search and simulation.
 *   <li>{@link dev.facedown.skull.SkullPosition} starts a game from a position that you choose.
 * </ul>
 *
 * <p>Computer opponents are in {@link dev.facedown.skull.bot}.
 */
@NullMarked
package dev.facedown.skull;

import org.jspecify.annotations.NullMarked;
