package dev.facedown.examples.web.socket;

import dev.facedown.examples.web.error.ApiException;
import dev.facedown.examples.web.error.RateLimiter;
import dev.facedown.examples.web.error.ServerText;
import dev.facedown.examples.web.http.JsonInput;
import dev.facedown.examples.web.http.Languages;
import dev.facedown.examples.web.room.Room;
import dev.facedown.examples.web.room.Visitor;
import dev.facedown.examples.web.store.Directory.Link;
import io.javalin.websocket.WsContext;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/** Handles one WebSocket's incoming messages. Jetty delivers them one at a time, so commands keep their order. */
final class ClientConnection {
    private static final Duration JOIN_TIMEOUT = Duration.ofSeconds(10);

    private static final Duration IDLE_TIMEOUT = Duration.ofSeconds(60);

    private final WsContext socket;
    private final SocketRoute server;
    private final RateLimiter messageRate;
    private final SocketWriter writer;
    private volatile @Nullable ViewerSession<?, ?, ?> session;
    private volatile Locale errorLanguage = Locale.ENGLISH;
    private volatile long heardAtNanos = System.nanoTime();

    /** Jetty may report the close on another thread, while the client is still joining. */
    private final CompletableFuture<Void> closed = new CompletableFuture<>();

    ClientConnection(WsContext socket, SocketRoute server) {
        this.socket = socket;
        this.server = server;
        this.messageRate = new RateLimiter(server.messagesPerSecond(), Duration.ofSeconds(1), server.clock());
        this.writer = new SocketWriter(socket.session, error -> sendAway(error, null));
        socket.session.setIdleTimeout(JOIN_TIMEOUT);
    }

    /** Javalin sets up its pings on first use with no lock, and throws if two sockets get there at once. */
    private static synchronized void startPings(WsContext socket, Duration interval) {
        socket.enableAutomaticPings(interval.toMillis(), TimeUnit.MILLISECONDS);
    }

    void onMessage(String text) {
        if (closed.isDone()) {
            return;
        }
        onSignOfLife();
        String id = null;
        try {
            boolean allowed = messageRate.tryAcquire("messages");
            JsonInput message = JsonInput.parse(text);
            id = message.peekText("id");
            if (!allowed) {
                throw new ApiException(
                        ApiException.Code.TOO_MANY, "socket.tooManyMessages", server.messagesPerSecond());
            }
            serve(message);
        } catch (RuntimeException failure) {
            ApiException error = ApiException.from(failure);
            if (session == null) {
                sendAway(error, id);
            } else {
                sendError(error, id);
            }
        }
    }

    void onBinaryMessage() {
        socket.closeSession(StatusCode.BAD_DATA, ServerText.say(errorLanguage, "socket.notText"));
    }

    void onSignOfLife() {
        heardAtNanos = System.nanoTime();
    }

    void onClose() {
        closed.complete(null);
    }

    private void serve(JsonInput message) {
        ViewerSession<?, ?, ?> joined = session;
        String type = message.text("type");
        if (joined != null) {
            joined.serve(type, message);
        } else if (type.equals("join")) {
            join(message);
        } else {
            throw ApiException.badRequest("json.joinFirst", message.pathTo("type"));
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Leaving does not fail.
    private void join(JsonInput message) {
        errorLanguage = Languages.forErrors(message.peekText("language"));
        JoinOptions options = JoinOptions.of(message);
        Link link = server.links().find(message.text("token"));
        Visitor visitor = new Visitor(link, this::isHeard, writer::iterate);
        Room<?, ?, ?> room = server.rooms().enter(visitor);
        closed.thenRun(() -> server.rooms().leave(room, visitor));
        session = new ViewerSession<>(room, link, options, writer);
        socket.session.setIdleTimeout(IDLE_TIMEOUT);
        startPings(socket, server.pingInterval());
    }

    private boolean isHeard() {
        return System.nanoTime() - heardAtNanos < 2 * server.pingInterval().toNanos();
    }

    private void sendError(ApiException error, @Nullable String id) {
        writer.reply(() -> ServerMessages.error(error, errorLanguage, id));
    }

    private void sendAway(ApiException error, @Nullable String id) {
        onClose();
        sendError(error, id);
        int status = error.code.isTemporary() ? StatusCode.TRY_AGAIN_LATER : StatusCode.POLICY_VIOLATION;
        writer.closeAfterReplies(status, error.code.wireName);
    }
}
