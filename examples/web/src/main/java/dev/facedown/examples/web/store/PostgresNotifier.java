package dev.facedown.examples.web.store;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import org.jdbi.v3.core.Jdbi;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tells each {@link PostgresListener} of committed moves, in batches and on a thread of its own. NOTIFY holds a
 * cluster-wide lock through its commit, so inside the moves' transactions it would make them sync one at a time.
 */
final class PostgresNotifier implements AutoCloseable {
    static final String CHANNEL = "facedown_moves";

    private static final Logger LOG = LoggerFactory.getLogger(PostgresNotifier.class);

    private final BlockingQueue<String> payloads = new LinkedBlockingQueue<>();
    private final ExecutorService sender = new ThreadPoolExecutor(
            1, 1, 0, SECONDS, new LinkedBlockingQueue<>(), new ThreadPoolExecutor.DiscardPolicy());
    private final Jdbi jdbi;

    PostgresNotifier(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    void announce(String tableId, long version) {
        payloads.add(tableId + " " + version);
        sender.execute(this::sendWaiting);
    }

    private void sendWaiting() {
        List<String> batch = new ArrayList<>();
        if (payloads.drainTo(batch) == 0) {
            return;
        }
        try {
            jdbi.useHandle(handle -> handle.createUpdate("SELECT pg_notify(?, payload) FROM unnest(?) payload")
                    .bind(0, CHANNEL)
                    .bindArray(1, String.class, batch)
                    .execute());
        } catch (RuntimeException failure) {
            LOG.warn("Other servers will hear late of {} moves: {}", batch.size(), failure.toString());
        }
    }

    @Override
    public void close() {
        Threads.finish(sender);
    }
}
