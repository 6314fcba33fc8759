package dev.facedown.table;

import com.fasterxml.jackson.annotation.JsonValue;

/**
 * A callback that writes each of a table's moves to durable storage, before any listener is notified. You need a store
 * only if you keep a table's journal yourself. A {@link dev.facedown.table.host.Host} does that for you.
 *
 * <p>A table calls its store for the opening, and then for each move in order. Other commands wait during the call. The
 * store must not call back into that table.
 *
 * <h2>Several servers</h2>
 *
 * <p>Many servers can share a game without a lock, if the database has a unique key on the game and the
 * {@linkplain Entry#version version}. Each server has its own table for the game. When two servers race, one insert
 * fails. That server passes the stored lines to {@link Table#catchUp}, and then submits the request again.
 *
 * <h2>Erasing text</h2>
 *
 * <p>An {@linkplain Update#erased erasure} rewrites some of a game's lines, and adds one new line. <b>Insert the new
 * line and rewrite the old lines in one transaction.</b> If the unique key refuses the new line, a move came first. In
 * that case roll back, read the lines, and erase again. A store with no unique key must make that check itself.
 * Afterwards, pass all the lines to {@code catchUp}, from version 0.
 *
 * @param <E> the game's events
 * @param <V> the game's view
 */
@FunctionalInterface
public interface Store<E, V> {

    /**
     * Stores one version. Return only when the entry is durable.
     *
     * <p>If this method throws, the table stays as it was, and the table's caller gets a {@link StoreException}. The
     * line may have been written anyway. In a store that only appends, the next line for the same version then replaces
     * that line when the save is read.
     *
     * <p>A store that appends to a file must cut off whatever a failed write left behind. Otherwise half a line would
     * make every later move unreadable.
     *
     * <p>The library logs only the class of your exception, because the message may quote a secret. Log any details
     * in this method.
     *
     * @throws Exception if the entry may not be durable. After an {@link InterruptedException}, the table keeps the
     *     calling thread interrupted.
     */
    void append(Entry<E, V> entry) throws Exception;

    /** One version of a game, which a table is about to commit. */
    interface Entry<E, V> {

        /** Returns the version. Versions start at 0 and have no gaps. */
        long version();

        /**
         * Returns the journal line to store, which is a JSON object with no line break. A game's lines, joined by line
         * breaks, are the text of its {@link Save}.
         *
         * <p><b>The line holds every secret.</b> Never send it to a player.
         */
        String line();

        /**
         * Returns this version as a spectator will see it. Use the update to write to a lobby or an outbox in the same
         * transaction.
         */
        Update<E, V> update();

        @JsonValue
        private Object toJackson() {
            throw new UnsupportedOperationException(
                    "an entry holds every secret, and has no JSON: store its line(), or send its update()");
        }
    }
}
