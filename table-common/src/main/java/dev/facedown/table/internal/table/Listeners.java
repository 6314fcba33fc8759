package dev.facedown.table.internal.table;

import dev.facedown.table.Subscription;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A table's listeners. Updates are queued under the table's lock, which fixes their order, and delivered outside it by
 * one thread at a time. A listener that submits only adds to the queue, so the stack does not grow.
 */
final class Listeners<E, V> {
    private final Set<Listener> listeners = new LinkedHashSet<>(0);
    private final Queue<Delivery<E, V>> queue = new ArrayDeque<>(2);
    private final @Nullable Executor executor;
    private @Nullable Runnable whenIdle;
    private final List<Object> threadsInIdleTask = new ArrayList<>(0);
    private boolean delivering;

    /** How many of the queue's deliveries are for listeners that have closed. */
    private int cancelled;

    /**
     * The update is made only on delivery, so that a failure to make it cannot come between a commit and its result.
     */
    private record Delivery<E, V>(
            Listeners<E, V>.Listener listener, long version, Function<Viewer, Update<E, V>> updateFor)
            implements Runnable {
        @Override
        public void run() {
            try {
                listener.consumer.accept(updateFor.apply(listener.viewer));
            } catch (Throwable failure) {
                // Errors too: the move is committed, and its sender must not be told otherwise.
                TableLog.listenerFailed(listener.viewer, version, failure);
            }
        }
    }

    private final class Listener implements Subscription {
        final Viewer viewer;
        final long after;
        final Consumer<? super Update<E, V>> consumer;
        int queued;
        boolean closed;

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

    Listeners(@Nullable Executor executor) {
        this.executor = executor;
    }

    synchronized Subscription add(
            Viewer viewer, long after, List<Update<E, V>> missed, Consumer<? super Update<E, V>> consumer) {
        Listener listener = new Listener(viewer, after, consumer);
        listeners.add(listener);
        missed.forEach(update -> enqueue(listener, update.version(), its -> update));
        return listener;
    }

    /** The queue is swept only once most of it is cancelled, so that closing many listeners takes linear time. */
    private synchronized void remove(Listener listener) {
        if (listeners.remove(listener)) {
            listener.closed = true;
            cancelled += listener.queued;
            if (cancelled > queue.size() / 2) {
                queue.removeIf(delivery -> delivery.listener().closed);
                cancelled = 0;
            }
        }
    }

    synchronized void announce(long version, Function<Viewer, Update<E, V>> updateFor) {
        for (Listener listener : listeners) {
            if (version > listener.after) {
                enqueue(listener, version, updateFor);
            }
        }
    }

    private void enqueue(Listener listener, long version, Function<Viewer, Update<E, V>> updateFor) {
        queue.add(new Delivery<>(listener, version, updateFor));
        listener.queued++;
    }

    private @Nullable Delivery<E, V> dequeue() {
        for (Delivery<E, V> delivery = queue.poll(); delivery != null; delivery = queue.poll()) {
            delivery.listener().queued--;
            if (!delivery.listener().closed) {
                return delivery;
            }
            cancelled--;
        }
        return null;
    }

    /**
     * Has a task, which must not throw, run once after every queued update has been delivered. It may hang without
     * holding up later updates, and may ask for itself again without growing the stack.
     */
    synchronized void whenIdle(Runnable task) {
        whenIdle = task;
    }

    /** Has whatever is queued delivered: by the executor if there is one, and otherwise by this thread. */
    void deliver() {
        if (executor == null) {
            drain();
        } else if (needsDraining()) {
            // Nothing records that a task is on its way, so one that the executor drops only delays the updates.
            try {
                executor.execute(this::drain);
            } catch (Throwable refusal) {
                TableLog.failed(() -> "The listeners' executor failed, so the caller's thread runs them", refusal);
                drain();
            }
        }
    }

    /** Empties the queue, unless that is already going on, in this thread or another. */
    private void drain() {
        Runnable task = next(false);
        try {
            for (; task != null; task = next(task instanceof Delivery)) {
                task.run();
            }
        } catch (VirtualMachineError exhausted) {
            // Not even the failure could be logged. The next call that changes the table delivers the rest.
            synchronized (this) {
                delivering = false;
            }
        }
    }

    private synchronized boolean needsDraining() {
        return !delivering && (!queue.isEmpty() || whenIdle != null);
    }

    /** Returns this thread's next task, given whether it is the one that is delivering. */
    private synchronized @Nullable Runnable next(boolean isDelivering) {
        if (delivering && !isDelivering) {
            return null;
        }
        Runnable delivery = dequeue();
        delivering = delivery != null;
        Runnable idleTask = whenIdle;
        if (delivering || idleTask == null || threadsInIdleTask.contains(Thread.currentThread())) {
            return delivery;
        }
        whenIdle = null;
        threadsInIdleTask.add(Thread.currentThread());
        return () -> runIdleTask(idleTask);
    }

    private void runIdleTask(Runnable task) {
        try {
            task.run();
        } finally {
            synchronized (this) {
                threadsInIdleTask.remove(Thread.currentThread());
            }
        }
    }
}
