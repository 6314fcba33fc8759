package dev.facedown.examples.web;

import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import org.eclipse.jetty.util.IteratingCallback;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.slf4j.LoggerFactory;

/**
 * Writes to one socket without ever waiting for it. A message is made only once the one before it has left, so a client
 * that reads slowly holds up no table and fills no memory. Any thread may call {@link #iterate} when there may be more
 * to send, and Jetty sees to it that one thread at a time is in {@link #process}.
 */
final class Outbox extends IteratingCallback {
    private final Session session;
    private final Queue<Supplier<String>> replies = new LinkedBlockingQueue<>(Limits.WAITING_REPLIES);
    private volatile Supplier<Optional<String>> stream = Optional::empty;

    Outbox(Session session) {
        this.session = session;
    }

    void reply(Supplier<String> message) {
        if (replies.offer(message)) {
            iterate();
        } else {
            session.disconnect();
        }
    }

    /** Sends what this stream gives, whenever no reply is waiting. */
    void follow(Supplier<Optional<String>> stream) {
        this.stream = stream;
        iterate();
    }

    @Override
    protected Action process() {
        // Read first: a reply that was queued before the stream was set must go before it.
        Supplier<Optional<String>> otherwise = stream;
        Supplier<String> reply = replies.poll();
        Optional<String> message = reply == null ? otherwise.get() : Optional.of(reply.get());
        if (message.isEmpty()) {
            return Action.IDLE;
        }
        session.sendText(message.get(), Callback.from(this::succeeded, this::failed));
        return Action.SCHEDULED;
    }

    /** The client will join again and name the last version that it has, so nothing is lost. */
    @Override
    protected void onCompleteFailure(Throwable cause) {
        if (cause instanceof RuntimeException && session.isOpen()) {
            LoggerFactory.getLogger(Outbox.class).error("A message could not be sent", cause);
        }
        session.disconnect();
    }
}
