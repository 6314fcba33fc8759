/**
 * The rules of Barbarossa, the clay riddle game by Klaus Teuber. This package is for any program that runs or shows a
 * game of Barbarossa. No method takes or returns null.
 *
 * <h2>Playing a game</h2>
 *
 * <ul>
 *   <li>{@link dev.facedown.barbarossa.Barbarossa} is the entry point. It creates a table for a new game, restores one
 *       from a save, and erases players' text. Its description defines the game's terms.
 *   <li>{@link dev.facedown.barbarossa.BarbarossaRules} holds the options.
 *   <li>{@link dev.facedown.barbarossa.BarbarossaCommand} has the moves that a player can send, and a
 *       {@link dev.facedown.barbarossa.Choice} describes a kind of move that is legal now.
 *   <li>{@link dev.facedown.barbarossa.BarbarossaCodes} has the reasons why a move can be rejected.
 * </ul>
 *
 * <h2>Showing a game</h2>
 *
 * <ul>
 *   <li>{@link dev.facedown.barbarossa.BarbarossaView} is what one player or a spectator may know now. A view has the
 *       public facts about each {@link dev.facedown.barbarossa.Sculpture}, and the secret
 *       {@link dev.facedown.barbarossa.Riddle} of each sculpture that the viewer made.
 *   <li>{@link dev.facedown.barbarossa.BarbarossaEvent} has the things that happen during a move.
 *   <li>{@link dev.facedown.barbarossa.Clay} draws a sculpture's shape as SVG.
 *   <li>{@link dev.facedown.barbarossa.BarbarossaJson} reads and writes commands, events and views as JSON.
 * </ul>
 *
 * <h2>Checking text, and simulating games</h2>
 *
 * <ul>
 *   <li>{@link dev.facedown.barbarossa.Letters} splits a word into letters and compares guesses exactly as the engine
 *       does. {@link dev.facedown.barbarossa.Alphabet} does the same for a particular language.
 *   <li>{@link dev.facedown.barbarossa.BarbarossaState} is an immutable game that needs no table, for search and
 *       simulation.
 * </ul>
 *
 * <p>Computer opponents and topic lists are in {@link dev.facedown.barbarossa.bot}.
 */
@NullMarked
package dev.facedown.barbarossa;

import org.jspecify.annotations.NullMarked;
