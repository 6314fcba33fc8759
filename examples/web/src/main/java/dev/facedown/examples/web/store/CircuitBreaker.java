package dev.facedown.examples.web.store;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Refuses writes at once from the first sign of an outage until the {@link Heartbeat} gets through. A waiting write
 * holds a thread and its table's lock, so writes that each waited in turn would shut out the readers.
 */
final class CircuitBreaker {
    private static final Logger LOG = LoggerFactory.getLogger(CircuitBreaker.class);

    private final AtomicReference<@Nullable DatabaseException> trippedBy = new AtomicReference<>();

    /** Runs a call to the database, and trips if it meets an outage. */
    <T> T watch(Supplier<T> call) {
        try {
            return call.get();
        } catch (DatabaseException failure) {
            if (DatabaseException.isOutage(failure) && trippedBy.compareAndSet(null, failure)) {
                LOG.error("Moves and new tables are refused, since {}", failure.getMessage());
            }
            throw failure;
        }
    }

    boolean isTripped() {
        return trippedBy.get() != null;
    }

    void throwIfTripped() {
        DatabaseException cause = trippedBy.get();
        if (cause != null) {
            throw new DatabaseException(DatabaseException.Kind.OUTAGE, "the database has not recovered yet", cause);
        }
    }

    void reset() {
        trippedBy.set(null);
        LOG.warn("The database takes writes again");
    }
}
