/**
 * A multi-player server for both games, on the SDK's public API alone. Read it in this order:
 *
 * <ol>
 *   <li>{@code GameType} is all that the server knows of a game.
 *   <li>{@code LobbyRoutes} makes a table and its links.
 *   <li>{@code Room} keeps a table in step with the {@code Database}, and acts for its {@code Timers} and {@code BotRunner}.
 *       {@code RoomRegistry} loads and unloads it, and {@code PostgresListener} tells it of other servers' moves.
 *   <li>{@code Connection} reads a client's messages, and {@code SocketWriter} sends it {@code ServerMessages} at its own pace.
 * </ol>
 */
@NullMarked
package dev.facedown.examples.web;

import org.jspecify.annotations.NullMarked;
