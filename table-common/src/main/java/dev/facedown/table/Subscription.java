package dev.facedown.table;

/** A listener's place at a table. */
public interface Subscription extends AutoCloseable {

    /**
     * Stops the updates, those already queued included. One that another thread is delivering at this moment may still
     * arrive. Closing again does nothing.
     */
    @Override
    void close();
}
