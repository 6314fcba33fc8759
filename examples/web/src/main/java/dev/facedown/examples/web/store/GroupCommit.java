package dev.facedown.examples.web.store;

import com.zaxxer.hikari.HikariConfig;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Group commit for SQLite, which has one writer and syncs to disk at every commit. All the work that arrives during one
 * commit shares the next, so a slow disk does not cap throughput. PostgreSQL groups commits by itself.
 */
final class GroupCommit extends Transactions {

    private record Job<T>(Work<T> work, CompletableFuture<T> result) {
        /** Runs the work, and returns a callback that delivers its result after the commit. */
        Runnable run(Connection connection) throws SQLException {
            T value = work.run(connection);
            return () -> result.complete(value);
        }
    }

    private final BlockingQueue<Job<?>> waiting = new LinkedBlockingQueue<>();
    private final ExecutorService writer = Executors.newSingleThreadExecutor();

    private GroupCommit(HikariConfig config) {
        super(config);
    }

    static Transactions onSqlite(String url) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setMaximumPoolSize(1);
        config.addDataSourceProperty("journal_mode", "WAL");
        config.addDataSourceProperty("synchronous", "FULL");
        return new GroupCommit(config);
    }

    @Override
    <T> T run(Work<T> work) {
        Job<T> job = new Job<>(work, new CompletableFuture<>());
        waiting.add(job);
        writer.execute(this::commitWaiting);
        try {
            return job.result().join();
        } catch (CompletionException wrapped) {
            throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
        }
    }

    private void commitWaiting() {
        List<Job<?>> group = new ArrayList<>();
        if (waiting.drainTo(group) > 0) {
            commit(group);
        }
    }

    private void commit(List<Job<?>> group) {
        try {
            super.run(connection -> runAll(group, connection)).forEach(Runnable::run);
        } catch (RuntimeException | Error failure) {
            if (group.size() == 1) {
                group.get(0).result().completeExceptionally(failure);
            } else {
                group.forEach(job -> commit(List.of(job))); // Retry singly, so that only the faulty job fails.
            }
        }
    }

    private static List<Runnable> runAll(List<Job<?>> group, Connection connection) throws SQLException {
        List<Runnable> completions = new ArrayList<>();
        for (Job<?> job : group) {
            completions.add(job.run(connection));
        }
        return completions;
    }

    @Override
    public void close() {
        writer.shutdown();
        super.close();
    }
}
