package dev.facedown.examples.web.store;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.ExecutorService;
import org.slf4j.LoggerFactory;

/** Stops the threads that use the database. */
public final class Threads {

    private Threads() {}

    /** Shuts an executor down, and gives its tasks a few seconds to end. */
    public static void finish(ExecutorService executor) {
        executor.shutdown();
        try {
            if (!executor.awaitTermination(5, SECONDS)) {
                LoggerFactory.getLogger(Threads.class).warn("Stopping with work unfinished: {}", executor);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
