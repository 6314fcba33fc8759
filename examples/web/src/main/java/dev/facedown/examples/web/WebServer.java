package dev.facedown.examples.web;

import dev.facedown.examples.web.http.HttpRoutes;
import dev.facedown.examples.web.room.RoomRegistry;
import dev.facedown.examples.web.socket.SocketRoute;
import dev.facedown.examples.web.store.Database;
import dev.facedown.examples.web.store.Heartbeat;
import dev.facedown.examples.web.store.PostgresListener;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;

/** A running server. It wires the database, the rooms and the routes together. */
public final class WebServer implements AutoCloseable {
    private final Settings settings;
    private final Database database;
    private final Optional<PostgresListener> listener;
    private final Javalin javalin;
    final RoomRegistry rooms;

    private WebServer(Settings settings, Database database) {
        this.settings = settings;
        this.database = database;
        Heartbeat heartbeat = new Heartbeat(database, settings.clock, settings.longestSilence);
        this.rooms = new RoomRegistry(database, heartbeat, settings.clock, Duration.ofMillis(settings.botPauseMillis));
        this.listener = database.isShared()
                ? Optional.of(new PostgresListener(settings.db, rooms::tickAll, rooms::onMoveStored))
                : Optional.empty();
        this.javalin = Javalin.create(this::configure);
    }

    /** Opens the database, creating its tables if need be, and starts to listen. */
    public static WebServer start(Settings settings) {
        WebServer server = new WebServer(settings, new Database(settings.db));
        try {
            server.rooms.start();
            server.javalin.start(settings.host, settings.port);
        } catch (RuntimeException failure) {
            server.close();
            throw failure;
        }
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
        rooms.close(); // First, so that nobody is timed out after their socket is closed.
        javalin.stop();
        listener.ifPresent(PostgresListener::close);
        database.close();
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        // Javalin makes its mapper on first use with no lock, and fails one of two requests that get there at once.
        config.unsafe.jsonMapper.getValue().toJsonString(0, Integer.class);
        HttpRoutes.register(config, database, rooms, settings.tablesPerMinute, settings.clock);
        SocketRoute.register(config, database, rooms, settings.messagesPerSecond, settings.clock);
    }
}
