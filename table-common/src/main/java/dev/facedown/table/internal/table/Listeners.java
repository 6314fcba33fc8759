package dev.facedown.table.internal.table;

import dev.facedown.table.Subscription;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A table's listeners. Updates are queued under the table's lock, which fixes their order, and delivered outside it by
 * one thread at a time. A listener that submits only adds to the queue, so the stack does not grow.
 */
final class Listeners<E, V> {
    private final List<Listener> listeners = new ArrayList<>();
    private final Queue<Delivery<E, V>> queue = new ArrayDeque<>(2);
    private boolean delivering;

    private record Delivery<E, V>(Listeners<E, V>.Listener listener, Update<E, V> update) {}

    private final class Listener implements Subscription {
        final Viewer viewer;
        final long after;
        final Consumer<? super Update<E, V>> consumer;

        Listener(Viewer viewer, long after, Consumer<? super Update<E, V>> consumer) {
            this.viewer = viewer;
            this.after = after;
            this.consumer = consumer;
        }

        @Override
        public void close() {
            remove(this);
        }
    }

    synchronized Subscription add(
            Viewer viewer, long after, List<Update<E, V>> missed, Consumer<? super Update<E, V>> consumer) {
        Listener listener = new Listener(viewer, after, consumer);
        listeners.add(listener);
        missed.forEach(update -> queue.add(new Delivery<>(listener, update)));
        return listener;
    }

    private synchronized void remove(Listener listener) {
        listeners.remove(listener);
        queue.removeIf(delivery -> delivery.listener() == listener);
    }

    synchronized void announce(long version, Function<Viewer, Update<E, V>> updateFor) {
        for (int i = 0; i < listeners.size(); i++) {
            Listener listener = listeners.get(i);
            if (version > listener.after) {
                queue.add(new Delivery<>(listener, updateFor.apply(listener.viewer)));
            }
        }
    }

    /** Delivers whatever is queued, unless that is already going on, in this thread or another. */
    void deliver() {
        for (Delivery<E, V> delivery = first(); delivery != null; delivery = next()) {
            try {
                delivery.listener().consumer.accept(delivery.update());
            } catch (Throwable failure) {
                // Errors too: the move is committed, and its sender must not be told otherwise.
                TableLog.listenerFailed(
                        delivery.listener().viewer, delivery.update().version(), failure);
            }
        }
    }

    private synchronized @Nullable Delivery<E, V> first() {
        return delivering ? null : poll();
    }

    private synchronized @Nullable Delivery<E, V> next() {
        return poll();
    }

    private @Nullable Delivery<E, V> poll() {
        Delivery<E, V> delivery = queue.poll();
        delivering = delivery != null;
        return delivery;
    }
}
