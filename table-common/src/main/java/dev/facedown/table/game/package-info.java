/**
 * The API for writing a game of your own. An app that only plays existing games does not need to extend anything here.
 * Start with {@link GameState}.
 *
 * <h2>Types by task</h2>
 *
 * <ul>
 *   <li><b>Write the rules.</b> Implement {@link GameState}, with your own types for commands, events and views.
 *   <li><b>Get tables and saves.</b> Describe those types with {@link dev.facedown.table.json.Codecs}, and extend
 *       {@link Game}. A {@link JsonFormat} then reads and writes the game's JSON.
 *   <li><b>Add sentences</b> (optional). Extend {@link BundleWording}.
 *   <li><b>Let hosts and platforms offer the game</b> (optional). Extend {@link AbstractGameType}.
 * </ul>
 */
@NullMarked
package dev.facedown.table.game;

import org.jspecify.annotations.NullMarked;
