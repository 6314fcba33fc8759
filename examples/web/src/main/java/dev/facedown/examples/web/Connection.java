package dev.facedown.examples.web;

import io.javalin.websocket.WsContext;
import java.time.Duration;
import java.util.Locale;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/** One WebSocket's incoming messages. Jetty delivers them one at a time, so a client's commands keep their order. */
final class Connection {
    private static final Duration TIME_TO_JOIN = Duration.ofSeconds(10);
    private static final Duration TIME_TO_STALL = Duration.ofSeconds(60);

    private record Joined(Database.Link link, Visit<?, ?, ?> visit) {}

    private final WsContext socket;
    private final Database database;
    private final Rooms rooms;
    private final Settings settings;
    private final RateLimit rate;
    private final Outbox outbox;
    private volatile @Nullable Joined joined;
    private volatile boolean closed;

    Connection(WsContext socket, Database database, Rooms rooms, Settings settings) {
        this.socket = socket;
        this.database = database;
        this.rooms = rooms;
        this.settings = settings;
        this.rate = new RateLimit(settings.messagesPerSecond, Duration.ofSeconds(1), settings.clock);
        this.outbox = new Outbox(socket.session);
        socket.session.setIdleTimeout(TIME_TO_JOIN);
    }

    void receive(String text) {
        String id = null;
        try {
            boolean allowed = rate.allows("messages");
            Input message = Input.parse(text);
            id = message.hasText("id") ? message.text("id") : null;
            if (!allowed) {
                throw new Refusal(
                        Refusal.Code.TOO_MANY, "you may send " + settings.messagesPerSecond + " messages a second");
            }
            serve(message);
        } catch (RuntimeException failure) {
            refuse(Refusal.of(failure), id);
        }
    }

    /** Jetty may call this while a message is being served. */
    synchronized void closed() {
        closed = true;
        Joined was = joined;
        joined = null;
        if (was != null) {
            was.visit().close();
            rooms.leave(was.link());
        }
    }

    private void serve(Input message) {
        Joined now = joined;
        String type = message.text("type");
        if (now == null) {
            if (!type.equals("join")) {
                throw message.wrong("type", "must be join in the first message");
            }
            join(message);
            return;
        }
        switch (type) {
            case "command" -> now.visit().command(message);
            case "look" -> now.visit().look(message);
            case "ping" -> outbox.reply(Messages::pong);
            default -> throw message.wrong("type", "must be command, look or ping, once joined");
        }
    }

    private void join(Input message) {
        message.allow("type", "token", "after", "language");
        Locale language = Languages.of(message);
        int after = message.has("after") ? message.number("after", -1, Integer.MAX_VALUE) : -1;
        Database.Link link = database.link(Tokens.hash(message.text("token")))
                .orElseThrow(() -> new Refusal(Refusal.Code.NOT_FOUND, "no table has this link"));
        Room<?, ?, ?> room = rooms.enter(link);
        Visit<?, ?, ?> visit;
        try {
            visit = new Visit<>(room, link.viewer(), language, after, outbox);
        } catch (RuntimeException failure) {
            rooms.leave(link);
            throw failure;
        }
        joined = new Joined(link, visit);
        if (closed) {
            closed();
            return;
        }
        socket.session.setIdleTimeout(TIME_TO_STALL);
        socket.enableAutomaticPings();
        visit.begin();
    }

    private void refuse(Refusal refusal, @Nullable String id) {
        String error = Messages.error(refusal, id);
        outbox.reply(() -> error);
        if (joined == null) {
            int status = refusal.code.isTemporary() ? StatusCode.TRY_AGAIN_LATER : StatusCode.POLICY_VIOLATION;
            socket.closeSession(status, refusal.code.word);
        }
    }
}
