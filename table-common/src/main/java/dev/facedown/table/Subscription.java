package dev.facedown.table;

/** The handle of a listener that is subscribed to a table. Close it to unsubscribe. */
public interface Subscription extends AutoCloseable {

    /**
     * Stops the updates, those already queued included. One that another thread is delivering at this moment may still
     * arrive. Closing again does nothing.
     */
    @Override
    void close();
}
