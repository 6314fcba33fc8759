package dev.facedown.examples.web;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.net.URI;
import java.util.Objects;
import java.util.Optional;

/** A running server: its routes, and the parts behind them. */
public final class WebServer implements AutoCloseable {
    private static final String CONTENT_SECURITY_POLICY = "default-src 'self'; img-src 'self' data:; "
            + "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private final Settings settings;
    private final Database database;
    private final Optional<PostgresListener> listener;
    private final Javalin javalin;
    final RoomRegistry rooms;

    private WebServer(Settings settings, Database database) {
        this.settings = settings;
        this.database = database;
        this.rooms = new RoomRegistry(database, settings);
        this.listener = database.isShared() ? Optional.of(new PostgresListener(settings.db, rooms)) : Optional.empty();
        this.javalin = Javalin.create(this::configure);
    }

    /** Opens the database, creating its tables if need be, and starts to listen. */
    public static WebServer start(Settings settings) {
        WebServer server = new WebServer(settings, new Database(settings.db));
        try {
            server.javalin.start(settings.host, settings.port);
        } catch (RuntimeException failure) {
            server.close();
            throw failure;
        }
        server.rooms.start();
        server.listener.ifPresent(PostgresListener::start);
        return server;
    }

    /** Returns where the page is, such as {@code http://127.0.0.1:8080}. */
    public URI address() {
        String host = settings.host.contains(":") ? "[" + settings.host + "]" : settings.host;
        return URI.create("http://" + host + ":" + javalin.port());
    }

    /** Stops the server. Nothing needs saving, since every move was stored before it was acknowledged. */
    @Override
    public void close() {
        javalin.stop();
        listener.ifPresent(PostgresListener::close);
        rooms.close();
        database.close();
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.maxRequestSize = Limits.BODY_BYTES;
        config.jetty.modifyWebSocketServletFactory(sockets -> {
            sockets.setMaxTextMessageSize(Limits.MESSAGE_BYTES);
            sockets.setMaxBinaryMessageSize(Limits.MESSAGE_BYTES);
        });
        config.staticFiles.add("/page");

        LobbyRoutes lobby = new LobbyRoutes(database, settings);
        config.routes.before(WebServer::addSecurityHeaders);
        config.routes.get("/api/games", lobby::listGames);
        config.routes.get("/api/games/barbarossa/topics", TopicRoutes::topics);
        config.routes.get("/api/games/barbarossa/questions", TopicRoutes::questions);
        config.routes.post("/api/tables", lobby::createTable);
        config.routes.ws("/api/socket", this::socket);
        config.routes.exception(Exception.class, (failure, http) -> sendError(http, ApiException.from(failure)));
        config.routes.exception(
                HttpResponseException.class, (failure, http) -> sendError(http, ApiException.from(failure)));
    }

    private void socket(WsConfig socket) {
        socket.onConnect(ws -> ws.attribute("connection", new ClientConnection(ws, database, rooms, settings)));
        socket.onMessage(ws -> connection(ws).onMessage(ws.message()));
        socket.onBinaryMessage(ws -> ws.closeSession(1003, "messages are JSON text"));
        socket.onClose(ws -> connection(ws).onClose());
    }

    private static ClientConnection connection(WsContext ws) {
        return Objects.requireNonNull(ws.attribute("connection"));
    }

    private static void addSecurityHeaders(Context http) {
        http.header("Content-Security-Policy", CONTENT_SECURITY_POLICY);
        http.header("Referrer-Policy", "no-referrer");
        http.header("X-Content-Type-Options", "nosniff");
        if (http.path().startsWith("/api/")) {
            http.header("Cache-Control", "no-store");
        }
    }

    private static void sendError(Context http, ApiException apiError) {
        http.status(apiError.code.status).json(apiError.toJson());
    }
}
