package dev.facedown.examples.web.store;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.HandleCallback;

/**
 * Group commit for SQLite, which has one writer and syncs to disk at every commit. All the work that arrives during one
 * commit shares the next, so a slow disk does not cap throughput. PostgreSQL groups commits by itself.
 */
final class GroupCommit implements AutoCloseable {
    /** For a disk that hangs. A lock is given up on sooner. */
    private static final int TIMEOUT_SECONDS = 5;

    private record Job<T>(HandleCallback<T, RuntimeException> work, CompletableFuture<T> result) {
        /** Runs the work, and returns a callback that delivers its result after the commit. */
        Runnable run(Handle handle) {
            T value = work.withHandle(handle);
            return () -> result.complete(value);
        }
    }

    private final BlockingQueue<Job<?>> waiting = new LinkedBlockingQueue<>();
    private final ExecutorService writer = Executors.newSingleThreadExecutor();
    private final Handle handle;

    /** Takes over a connection, to close in the end. */
    GroupCommit(Handle handle) {
        this.handle = handle;
    }

    <T> T run(HandleCallback<T, RuntimeException> work) {
        Job<T> job = new Job<>(work, new CompletableFuture<>());
        waiting.add(job);
        writer.execute(this::commitWaiting);
        try {
            return job.result().orTimeout(TIMEOUT_SECONDS, SECONDS).join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException failure
                    ? failure
                    : new DatabaseException(DatabaseException.Kind.OUTAGE, "the database does not answer", wrapped);
        }
    }

    private void commitWaiting() {
        List<Job<?>> group = new ArrayList<>();
        waiting.drainTo(group);
        commit(group);
    }

    private void commit(List<Job<?>> jobs) {
        List<Job<?>> group = jobs.stream().filter(job -> !job.result().isDone()).toList();
        if (group.isEmpty()) {
            return;
        }
        try {
            DatabaseException.translating(() -> runInTransaction(group)).forEach(Runnable::run);
        } catch (RuntimeException | Error failure) {
            if (DatabaseException.isOutage(failure)) {
                List<Job<?>> all = new ArrayList<>(group);
                waiting.drainTo(all); // These would only wait for the same failure.
                all.forEach(job -> job.result().completeExceptionally(failure));
            } else if (group.size() == 1) {
                group.get(0).result().completeExceptionally(failure);
            } else {
                group.forEach(job -> commit(List.of(job))); // Retry singly, so that only the faulty job fails.
            }
        }
    }

    /** SQLite rolls back by itself on a full disk. Jdbi then resets the driver, as a pool's rollback would not. */
    private List<Runnable> runInTransaction(List<Job<?>> group) {
        return handle.inTransaction(h -> group.stream().map(job -> job.run(h)).toList());
    }

    /** Finishes the work that is waiting. */
    @Override
    public synchronized void close() {
        if (!writer.isShutdown()) {
            writer.execute(handle::close);
            Threads.finish(writer);
        }
    }
}
