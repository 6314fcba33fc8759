package dev.facedown.examples.web.socket;

import dev.facedown.examples.web.room.Links;
import dev.facedown.examples.web.room.Rooms;
import io.javalin.config.JavalinConfig;
import io.javalin.websocket.WsContext;
import java.time.Clock;
import java.time.Duration;
import java.util.Objects;

/**
 * The WebSocket, which gives each client a {@link ClientConnection}.
 *
 * @param pingInterval a client that misses two pings counts as disconnected
 */
public record SocketRoute(Rooms rooms, Links links, int messagesPerSecond, Duration pingInterval, Clock clock) {
    private static final int MAX_MESSAGE_BYTES = 64 << 10;

    public void register(JavalinConfig config) {
        config.jetty.modifyWebSocketServletFactory(sockets -> {
            sockets.setMaxTextMessageSize(MAX_MESSAGE_BYTES);
            sockets.setMaxBinaryMessageSize(MAX_MESSAGE_BYTES);
        });
        config.routes.ws("/api/socket", socket -> {
            socket.onConnect(ws -> ws.attribute("connection", new ClientConnection(ws, this)));
            socket.onMessage(ws -> connection(ws).onMessage(ws.message()));
            socket.onBinaryMessage(ws -> connection(ws).onBinaryMessage());
            socket.onPong(ws -> connection(ws).onSignOfLife());
            socket.onClose(ws -> connection(ws).onClose());
        });
    }

    private static ClientConnection connection(WsContext ws) {
        return Objects.requireNonNull(ws.attribute("connection"));
    }
}
