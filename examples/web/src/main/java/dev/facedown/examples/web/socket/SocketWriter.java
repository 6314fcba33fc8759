package dev.facedown.examples.web.socket;

import dev.facedown.examples.web.error.ApiException;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.jetty.util.IteratingCallback;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.slf4j.LoggerFactory;

/**
 * Non-blocking writes to one socket, with back-pressure: a message is built only once the one before it has been sent,
 * so a slow client blocks no table and fills no memory. Any thread may call {@link #iterate} when there may be more to
 * send. Jetty lets one thread at a time into {@link #process}.
 */
final class SocketWriter extends IteratingCallback {
    /** A client with this many replies unread has stopped listening. */
    private static final int MAX_WAITING_REPLIES = 256;

    private final Session session;
    private final Consumer<ApiException> onRefusal;
    private final Queue<Supplier<String>> replies = new LinkedBlockingQueue<>(MAX_WAITING_REPLIES);
    private volatile Supplier<Optional<String>> stream = Optional::empty;

    /** Takes what to do when the stream of updates refuses to go on. */
    SocketWriter(Session session, Consumer<ApiException> onRefusal) {
        this.session = session;
        this.onRefusal = onRefusal;
    }

    void reply(Supplier<String> message) {
        if (replies.offer(message)) {
            iterate();
        } else {
            session.disconnect();
        }
    }

    /** Sets the source of updates, which is polled whenever no reply is waiting. */
    void follow(Supplier<Optional<String>> stream) {
        this.stream = stream;
        iterate();
    }

    /** Closes the socket once the waiting replies have been sent. */
    void closeAfterReplies(int status, String reason) {
        follow(() -> {
            session.close(status, reason, Callback.NOOP);
            return Optional.empty();
        });
    }

    @Override
    protected Action process() {
        // Read first: a reply that was queued before the stream was set must go before it.
        Supplier<Optional<String>> updates = stream;
        Supplier<String> reply = replies.poll();
        Optional<String> message = reply == null ? poll(updates) : Optional.of(reply.get());
        if (message.isEmpty()) {
            return Action.IDLE;
        }
        session.sendText(message.get(), Callback.from(this::succeeded, this::failed));
        return Action.SCHEDULED;
    }

    private Optional<String> poll(Supplier<Optional<String>> updates) {
        try {
            return updates.get();
        } catch (ApiException refusal) {
            onRefusal.accept(refusal);
            return Optional.empty();
        }
    }

    /** Disconnects. Nothing is lost, since the client rejoins with the last version that it has. */
    @Override
    protected void onCompleteFailure(Throwable cause) {
        if (cause instanceof RuntimeException && session.isOpen()) {
            LoggerFactory.getLogger(SocketWriter.class).error("A message could not be sent", cause);
        }
        session.disconnect();
    }
}
