/**
 * The API for playing a game in an app, whichever game it is. Start with {@link dev.facedown.table.Table}, which you
 * open from a game's entry point, such as {@code Skull}. No method takes or returns null.
 *
 * <h2>Types by task</h2>
 *
 * <ul>
 *   <li><b>Play a game.</b> Submit a command for a {@link Seat} to a {@link Table}. The {@link Result} holds the events
 *       or a {@link Rejection}. The game ends with an {@link Outcome}.
 *   <li><b>Follow a game.</b> Each {@link Viewer} who subscribes gets an {@link Update} for every move. A
 *       {@link Narrator} turns updates into sentences.
 *   <li><b>Add bots and time limits.</b> {@link Autoplay} runs each {@link Bot}, and times out slow players.
 *   <li><b>Save a game.</b> A {@link Save} restores a game, and a {@link Replay} shows a finished game. A {@link Store}
 *       writes each move as it is played.
 *   <li><b>Serve remote players.</b> {@link GameJson} reads commands and writes updates. A {@link Request} makes
 *       retries and double clicks safe.
 *   <li><b>Support every game with the same code.</b> A {@link GameType} opens tables, and presents a game through
 *       {@link Message} and {@link Button}.
 *   <li><b>Control chance.</b> A {@link RandomSource} makes a game repeatable or auditable.
 * </ul>
 *
 * <p>For games that must survive a restart or run on several servers, see {@link dev.facedown.table.host}.
 *
 * <h2>Terms</h2>
 *
 * <ul>
 *   <li>A <i>command</i> is what a player asks to do. An <i>event</i> is a fact that follows from a command. A
 *       <i>view</i> is the game as one viewer may know it. Each game has its own types for these three, which are the
 *       type parameters {@code C}, {@code E} and {@code V}.
 *   <li>A <i>version</i> numbers the moves of a game. Version 0 is the <i>opening</i>, which holds the events before
 *       the first move.
 *   <li>A seat is <i>awaited</i> while the game is waiting for that seat to move. A <i>decision</i> is one thing that
 *       the game asks of an awaited seat.
 *   <li>The <i>journal</i> has one line of JSON for each version. A save is the journal's lines in order.
 * </ul>
 *
 * <h2>Logging</h2>
 *
 * <p>If SLF4J and a provider are present, the library logs to {@code dev.facedown.table}. Failures of listeners, bots
 * and storage are errors, and the kinds of each move's events are logged at debug level. The library's messages contain
 * no secret and no player's text. Without SLF4J or a provider, failures go to standard error. On the module path, some
 * module must require {@code org.slf4j}.
 */
@NullMarked
package dev.facedown.table;

import org.jspecify.annotations.NullMarked;
