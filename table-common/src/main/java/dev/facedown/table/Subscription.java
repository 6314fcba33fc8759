package dev.facedown.table;

/** A handle for a registered listener or a seated bot. Close the subscription to remove the listener or the bot. */
public interface Subscription extends AutoCloseable {

    /**
     * Stops the updates, including those that are already queued. An update that another thread is delivering at this
     * moment may still arrive. Closing a subscription again does nothing.
     */
    @Override
    void close();
}
