package dev.facedown.examples.web.store;

import org.jdbi.v3.core.HandleCallback;

/**
 * What differs between SQLite and PostgreSQL. Reads have connections of their own, so they never queue behind writes.
 * Every wait is bounded, and every failure of the database is a {@link DatabaseException}.
 */
interface Backend extends AutoCloseable {
    /** How long to wait for a lock, or for a connection. A client should have its answer within about twice this. */
    int WAIT_MILLIS = 1500;

    <T> T read(HandleCallback<T, RuntimeException> query);

    /** Runs work in a transaction, and returns once that is durable. The work may be undone and run again. */
    <T> T write(HandleCallback<T, RuntimeException> work);

    /** Tells any other servers of a committed move. It neither waits nor throws. */
    void announce(String tableId, long version);

    @Override
    void close();
}
