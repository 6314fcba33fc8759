package dev.facedown.table.internal.host;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.facedown.table.internal.table.TableLog;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** The user's scheduler. */
final class Tasks {
    /** A task that has run for longer than this is not waited for. */
    private static final long PATIENCE_MILLIS = 2000;

    private final ScheduledExecutorService scheduler;
    private final BooleanSupplier hostIsClosed;
    private final Set<Running> running = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean refused = new AtomicBoolean();

    private record Running(Object owner, long since, ReentrantLock unfinished) {}

    Tasks(ScheduledExecutorService scheduler, BooleanSupplier hostIsClosed) {
        this.scheduler = scheduler;
        this.hostIsClosed = hostIsClosed;
    }

    /** Returns false if the scheduler refuses the task. This often follows a commit, so it does not throw. */
    @SuppressWarnings("FutureReturnValueIgnored") // The tasks log their own failures.
    boolean later(Runnable task, long millis) {
        try {
            scheduler.schedule(task, millis, MILLISECONDS);
            return true;
        } catch (RejectedExecutionException refusal) {
            // A task that was running when the host closed may still ask for another.
            if (!hostIsClosed.getAsBoolean() && !refused.getAndSet(true)) {
                TableLog.report("The host's scheduler refuses tasks, so bots, clocks and listeners have stopped."
                        + " Close the host before its scheduler");
            }
            return false;
        }
    }

    /** Runs work on this thread, such that {@link #awaitTracked} waits for it. */
    void tracked(Object owner, Runnable work) {
        Running task = new Running(owner, System.nanoTime(), new ReentrantLock());
        task.unfinished.lock();
        try {
            running.add(task);
            work.run();
        } finally {
            running.remove(task);
            task.unfinished.unlock();
        }
    }

    /** Waits for the work that other threads are now doing for these owners. */
    void awaitTracked(Predicate<Object> owners) {
        for (Running task :
                running.stream().filter(task -> owners.test(task.owner)).toList()) {
            long left = PATIENCE_MILLIS - (System.nanoTime() - task.since) / 1_000_000;
            try {
                if (!task.unfinished.isHeldByCurrentThread() && task.unfinished.tryLock(left, MILLISECONDS)) {
                    task.unfinished.unlock();
                }
            } catch (InterruptedException stop) {
                Thread.currentThread().interrupt();
                return;
            }
        }
    }
}
