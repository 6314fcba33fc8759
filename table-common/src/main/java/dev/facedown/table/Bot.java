package dev.facedown.table;

import java.util.Optional;

/**
 * A computer player for one seat in one game. Get a bot from {@link GameType#bot}, or write your own. To let it play,
 * pass it to {@link Autoplay#seat} or {@link Table#seat}.
 *
 * <p>A bot is shown only its own seat's events and views, so it knows no more than a person would. Give each bot its
 * own random source, and never the table's. A bot does not need to be thread-safe.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
@FunctionalInterface
public interface Bot<C, E, V> {

    /**
     * Chooses the command to send, given the current view of the bot's seat. When the seat is awaited, the bot must
     * return a legal command. At other times the bot returns empty, unless the game lets the seat interrupt and the bot
     * wants to.
     *
     * <p>If you drive a bot yourself, call this method after every update, and not only on the seat's turn.
     */
    Optional<C> choose(V view);

    /**
     * Shows the bot an event as its seat saw that event. The default implementation does nothing.
     *
     * <p>If you drive a bot yourself, show it each event once and in order, from the opening on. A bot that was shown
     * no events must still play legally.
     */
    default void observe(E event) {}
}
