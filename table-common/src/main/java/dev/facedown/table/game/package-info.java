/**
 * What a game's author uses; hosts need none of it. Write the rules as a {@link dev.facedown.table.game.GameState},
 * and extend {@link dev.facedown.table.game.Game} to get tables and saves.
 */
@NullMarked
package dev.facedown.table.game;

import org.jspecify.annotations.NullMarked;
