package dev.facedown.examples.web;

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
 * Transactions on SQLite, which has one writer and waits for the disk at every commit. All the work that arrived during
 * one commit shares the next, so a slow disk does not cap the moves a second. PostgreSQL does as much by itself.
 */
final class GroupCommit extends Transactions {

    private record Job<T>(Work<T> work, CompletableFuture<T> answer) {
        /** Does the work, and returns what gives its answer once it is committed. */
        Runnable run(Connection connection) throws SQLException {
            T result = work.run(connection);
            return () -> answer.complete(result);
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
            return job.answer().join();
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
                group.get(0).answer().completeExceptionally(failure);
            } else {
                group.forEach(job -> commit(List.of(job))); // So that only the one at fault fails.
            }
        }
    }

    private static List<Runnable> runAll(List<Job<?>> group, Connection connection) throws SQLException {
        List<Runnable> answers = new ArrayList<>();
        for (Job<?> job : group) {
            answers.add(job.run(connection));
        }
        return answers;
    }

    @Override
    public void close() {
        writer.shutdown();
        super.close();
    }
}
