package dev.facedown.examples.spring;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.springframework.http.HttpStatus.BAD_REQUEST;
import static org.springframework.http.MediaType.APPLICATION_JSON;

import dev.facedown.table.Subscription;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/** Sends updates as server-sent events. Each stream has a queue and a thread, so a slow client delays only itself. */
@Component
class UpdateStreams {
    private final SimpleAsyncTaskExecutor threads = new SimpleAsyncTaskExecutor("stream-");

    UpdateStreams() {
        threads.setCancelRemainingTasksOnClose(true);
    }

    /** Starts after the version that the client has seen, or else with the latest. */
    ResponseEntity<SseEmitter> open(Table<?, ?, ?> table, Viewer viewer, @Nullable Long seen) {
        boolean over = table.isOver(); // Read first, so that the version of a finished game is its last.
        long version = table.version();
        long after = seen == null ? version - 1 : seen;
        if (after < -1 || after > version) {
            throw new ResponseStatusException(BAD_REQUEST, "Last-Event-ID must be from -1 to " + version);
        } else if (over && after == version) {
            return ResponseEntity.noContent().build(); // Tells EventSource to stop reconnecting.
        }
        var emitter = new SseEmitter(0L); // No time limit.
        var queue = new LinkedBlockingQueue<Update<?, ?>>();
        Subscription subscription = table.subscribe(viewer, after, queue::add);
        threads.execute(() -> {
            try (subscription) {
                relay(queue, emitter);
                emitter.complete();
            } catch (InterruptedException stopping) {
                emitter.complete();
            } catch (IOException | RuntimeException failure) {
                emitter.completeWithError(failure);
            }
        });
        return ResponseEntity.ok(emitter);
    }

    private static void relay(BlockingQueue<Update<?, ?>> queue, SseEmitter emitter)
            throws IOException, InterruptedException {
        while (true) {
            // The first comment sends the headers. Later ones find out whether the client has left.
            emitter.send(SseEmitter.event().comment("waiting"));
            for (Update<?, ?> update; (update = queue.poll(15, SECONDS)) != null; ) {
                emitter.send(
                        SseEmitter.event().id(Long.toString(update.version())).data(update, APPLICATION_JSON));
                if (update.awaitedSince().isEmpty()) {
                    return; // The game is over.
                }
            }
        }
    }

    /** A graceful shutdown would wait for the streams. */
    @EventListener(ContextClosedEvent.class)
    void closeAll() {
        threads.close();
    }
}
