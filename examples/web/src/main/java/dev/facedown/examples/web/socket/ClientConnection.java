package dev.facedown.examples.web.socket;

import dev.facedown.examples.web.http.ApiException;
import dev.facedown.examples.web.http.JsonInput;
import dev.facedown.examples.web.http.Languages;
import dev.facedown.examples.web.http.RateLimiter;
import dev.facedown.examples.web.http.ServerText;
import dev.facedown.examples.web.room.Room;
import dev.facedown.examples.web.room.RoomRegistry;
import dev.facedown.examples.web.store.Database;
import dev.facedown.examples.web.store.Tokens;
import io.javalin.websocket.WsContext;
import java.time.Clock;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/** Handles one WebSocket's incoming messages. Jetty delivers them one at a time, so commands keep their order. */
final class ClientConnection {
    private static final Duration JOIN_TIMEOUT = Duration.ofSeconds(10);

    /** Longer than the time to join, so that pings keep only joined sockets open. */
    private static final Duration PING_INTERVAL = Duration.ofSeconds(15);

    private static final Duration IDLE_TIMEOUT = Duration.ofSeconds(60);

    private record Joined(Database.Link link, ViewerSession<?, ?, ?> session) {}

    private final WsContext socket;
    private final Database database;
    private final RoomRegistry rooms;
    private final int messagesPerSecond;
    private final RateLimiter messageRate;
    private final SocketWriter writer;
    private volatile @Nullable Joined joined;
    private volatile Locale errorLanguage = Locale.ENGLISH;
    private volatile boolean closed;

    ClientConnection(WsContext socket, Database database, RoomRegistry rooms, int messagesPerSecond, Clock clock) {
        this.socket = socket;
        this.database = database;
        this.rooms = rooms;
        this.messagesPerSecond = messagesPerSecond;
        this.messageRate = new RateLimiter(messagesPerSecond, Duration.ofSeconds(1), clock);
        this.writer = new SocketWriter(socket.session);
        socket.session.setIdleTimeout(JOIN_TIMEOUT);
        startPings(socket);
    }

    /** Javalin sets up its pings on first use with no lock, and throws if two sockets get there at once. */
    private static synchronized void startPings(WsContext socket) {
        socket.enableAutomaticPings(PING_INTERVAL.toSeconds(), TimeUnit.SECONDS);
    }

    void onMessage(String text) {
        String id = null;
        try {
            boolean allowed = messageRate.tryAcquire("messages");
            JsonInput message = JsonInput.parse(text);
            id = message.peekText("id");
            if (!allowed) {
                throw new ApiException(ApiException.Code.TOO_MANY, "socket.tooManyMessages", messagesPerSecond);
            }
            serve(message);
        } catch (RuntimeException failure) {
            sendError(ApiException.from(failure), id);
        }
    }

    void onBinaryMessage() {
        socket.closeSession(StatusCode.BAD_DATA, ServerText.say(errorLanguage, "socket.notText"));
    }

    /** Releases the room. Jetty may call this on another thread while a message is being served. */
    synchronized void onClose() {
        closed = true;
        Joined leaving = joined;
        joined = null;
        if (leaving != null) {
            leaving.session().close();
            rooms.leave(leaving.link());
        }
    }

    private void serve(JsonInput message) {
        Joined current = joined;
        String type = message.text("type");
        if (current == null) {
            if (!type.equals("join")) {
                throw ApiException.badRequest("json.joinFirst", message.pathTo("type"));
            }
            join(message);
            return;
        }
        switch (type) {
            case "command" -> current.session().submit(message);
            case "look" -> current.session().sendPast(message);
            case "hint" -> current.session().sendHint(message);
            case "ping" -> writer.reply(ServerMessages::pong);
            default -> throw ApiException.badRequest("json.unknownType", message.pathTo("type"));
        }
    }

    private void join(JsonInput message) {
        errorLanguage = Languages.forErrors(message.peekText("language"));
        JoinOptions options = JoinOptions.of(message);
        Database.Link link = database.findLink(Tokens.hash(message.text("token")))
                .orElseThrow(() -> new ApiException(ApiException.Code.NOT_FOUND, "socket.noTable"));
        Room<?, ?, ?> room = enter(link);
        ViewerSession<?, ?, ?> session;
        try {
            session = new ViewerSession<>(room, link.viewer(), options, writer);
        } catch (RuntimeException failure) {
            rooms.leave(link);
            throw failure;
        }
        joined = new Joined(link, session);
        if (closed) {
            onClose();
            return;
        }
        socket.session.setIdleTimeout(IDLE_TIMEOUT);
        session.start();
    }

    private Room<?, ?, ?> enter(Database.Link link) {
        try {
            return rooms.enter(link);
        } catch (RoomRegistry.LinkFullException full) {
            throw new ApiException(
                    ApiException.Code.TOO_MANY, "socket.tooManySockets", RoomRegistry.MAX_SOCKETS_PER_LINK);
        }
    }

    private void sendError(ApiException error, @Nullable String id) {
        String message = ServerMessages.error(error, errorLanguage, id);
        writer.reply(() -> message);
        if (joined == null) {
            int status = error.code.isTemporary() ? StatusCode.TRY_AGAIN_LATER : StatusCode.POLICY_VIOLATION;
            socket.closeSession(status, error.code.wireName);
        }
    }
}
