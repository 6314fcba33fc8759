package dev.facedown.table;

import com.fasterxml.jackson.annotation.JsonValue;

/**
 * Makes each move durable before anyone hears of it. A table calls it for the opening and then for every accepted
 * command, in order, while other commands wait. It must not call back into that table.
 *
 * <p>With a unique key on the table and {@link Entry#version()}, many servers can share a game: the one whose insert
 * fails calls {@link Table#catchUp} and submits again.
 *
 * @param <E> the game's events
 * @param <V> the game's view
 */
@FunctionalInterface
public interface Store<E, V> {

    /**
     * Stores an entry. Returning means that it is durable.
     *
     * @throws Exception if it may not be; the table stays as it was, and its caller gets a {@link StoreException}. If
     *     the line was written all the same, the next line for that version replaces it in the save. After an
     *     {@link InterruptedException} the caller's thread is still interrupted.
     */
    void append(Entry<E, V> entry) throws Exception;

    /** One version that is about to be committed. */
    interface Entry<E, V> {

        /** Returns the version, from 0 and with no gaps. */
        long version();

        /**
         * Returns the journal line, a JSON object with no line break. The lines of a game, joined by line breaks, are
         * its {@link Save}. <b>It holds every secret:</b> never send it to a player.
         */
        String line();

        /** Returns this version as a spectator will see it, for a lobby or an outbox in the same transaction. */
        Update<E, V> update();

        @JsonValue
        private Object toJackson() {
            throw new UnsupportedOperationException(
                    "an entry holds every secret, and has no JSON: store its line(), or send its update()");
        }
    }
}
