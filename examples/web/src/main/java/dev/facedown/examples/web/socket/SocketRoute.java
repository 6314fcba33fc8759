package dev.facedown.examples.web.socket;

import dev.facedown.examples.web.room.RoomRegistry;
import dev.facedown.examples.web.store.Database;
import io.javalin.config.JavalinConfig;
import io.javalin.websocket.WsContext;
import java.time.Clock;
import java.util.Objects;

/** Registers the WebSocket, and gives each client a {@link ClientConnection}. */
public final class SocketRoute {
    private static final int MAX_MESSAGE_BYTES = 64 << 10;

    private SocketRoute() {}

    public static void register(
            JavalinConfig config, Database database, RoomRegistry rooms, int messagesPerSecond, Clock clock) {
        config.jetty.modifyWebSocketServletFactory(sockets -> {
            sockets.setMaxTextMessageSize(MAX_MESSAGE_BYTES);
            sockets.setMaxBinaryMessageSize(MAX_MESSAGE_BYTES);
        });
        config.routes.ws("/api/socket", socket -> {
            socket.onConnect(ws ->
                    ws.attribute("connection", new ClientConnection(ws, database, rooms, messagesPerSecond, clock)));
            socket.onMessage(ws -> connection(ws).onMessage(ws.message()));
            socket.onBinaryMessage(ws -> connection(ws).onBinaryMessage());
            socket.onClose(ws -> connection(ws).onClose());
        });
    }

    private static ClientConnection connection(WsContext ws) {
        return Objects.requireNonNull(ws.attribute("connection"));
    }
}
