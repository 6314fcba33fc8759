package dev.facedown.table;

import java.util.Optional;

/**
 * A player for one seat in one game. It knows what that seat knows, since it is shown nothing else, and has its own
 * random source. {@link Autoplay#seat} lets one play, as does {@link Table#seat}. A bot need not be thread-safe.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
@FunctionalInterface
public interface Bot<C, E, V> {

    /**
     * Returns the command to send in this view of the bot's seat. There is always a legal one when the seat is awaited.
     * Otherwise there is none, unless the game lets the seat interrupt and the bot wants to, so ask after every
     * update, not only on the seat's turn.
     */
    Optional<C> choose(V view);

    /**
     * Shows the bot an event as its seat saw it. Show each once, in order, from the opening on; a bot that was shown
     * none still plays legally. The default remembers nothing.
     */
    default void observe(E event) {}
}
