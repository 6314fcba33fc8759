/**
 * What a game's author uses. Hosts need none of it.
 *
 * <p>Write the rules as an immutable {@link dev.facedown.table.game.GameState}. Then extend
 * {@link dev.facedown.table.game.Game} with the game's name, its codecs and its set-up, and it has tables, listeners,
 * retries, saves and {@linkplain dev.facedown.table.game.JsonFormat JSON}. For a narrator, extend
 * {@link dev.facedown.table.game.Wording} and word each event through a {@link dev.facedown.table.game.Voice}.
 */
@NullMarked
package dev.facedown.table.game;

import org.jspecify.annotations.NullMarked;
