package dev.facedown.examples.web;

import static java.time.ZoneOffset.UTC;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaEvent;
import dev.facedown.barbarossa.BarbarossaView;
import dev.facedown.barbarossa.bot.BarbarossaBots;
import dev.facedown.barbarossa.bot.TopicList;
import dev.facedown.examples.web.error.ApiException;
import dev.facedown.examples.web.http.HttpRoutes;
import dev.facedown.examples.web.room.Links;
import dev.facedown.examples.web.room.Migration;
import dev.facedown.examples.web.room.Rematches;
import dev.facedown.examples.web.room.Rooms;
import dev.facedown.examples.web.socket.SocketRoute;
import dev.facedown.examples.web.store.Database;
import dev.facedown.examples.web.store.Directory;
import dev.facedown.examples.web.store.PostgresBus;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.host.Host;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.jdbi.v3.core.Handle;

/** A running server. It wires the database, the host, the rooms and the routes together. */
public final class WebServer implements AutoCloseable {
    private final Settings settings;
    private final Duration botPause;
    private final ScheduledExecutorService scheduler = Executors.newScheduledThreadPool(8);
    private final Database database;
    private final PostgresBus bus;
    private final Host host;
    private final Rooms rooms;
    private final Javalin javalin;

    private WebServer(Settings settings, Database database) {
        this.settings = settings;
        this.botPause = Duration.ofMillis(settings.botPauseMillis);
        this.database = database;
        migrate();
        this.bus = new PostgresBus(database);
        Host.Builder builder = hostOn(settings.clock);
        this.host = (database.isShared() ? builder.announcer(bus::publish) : builder).open(scheduler);
        this.rooms = new Rooms(host, database, settings.clock, botPause);
        this.javalin = Javalin.create(this::configure);
    }

    /** Opens the database, creating or migrating its tables if need be, and starts to listen. */
    @SuppressWarnings("FutureReturnValueIgnored") // A tick logs its own failure.
    public static WebServer start(Settings settings) {
        WebServer server = new WebServer(settings, new Database(settings.db, settings.clock));
        try {
            server.javalin.start(settings.host, settings.port);
        } catch (RuntimeException failure) {
            server.close();
            throw failure;
        }
        server.scheduler.scheduleWithFixedDelay(server::tick, 1, 1, SECONDS);
        if (server.database.isShared()) {
            server.bus.start(server.host::refresh);
        }
        return server;
    }

    /** Returns where the page is, such as {@code http://127.0.0.1:8080}. */
    public List<URI> addresses() {
        return Addresses.of(settings.host, javalin.port());
    }

    /** Stops the server. Nothing needs saving, since every move was stored before it was acknowledged. */
    @Override
    public void close() {
        host.close(); // First, so that nobody is timed out after their socket is closed.
        javalin.stop();
        bus.close();
        scheduler.shutdownNow();
        database.close();
    }

    private Host.Builder hostOn(Clock clock) {
        return Host.builder(database.storage).clock(clock).bots(Barbarossa.type(), WebServer::botInClay);
    }

    /** Returns a bot whose sculptures the page can draw. */
    private static Bot<BarbarossaCommand, BarbarossaEvent, BarbarossaView> botInClay(String level, Locale language) {
        TopicList topics = TopicList.standard().inClay();
        return level.equals("random")
                ? BarbarossaBots.random(RandomSource.secure(), topics, language)
                : BarbarossaBots.casual(RandomSource.secure(), topics, language);
    }

    private void migrate() {
        try (Handle sql = database.openAlone()) {
            Directory.createSchema(sql);
            if (Migration.isNeeded(sql)) {
                try (Host still =
                        hostOn(Clock.fixed(settings.clock.instant(), UTC)).open(scheduler)) {
                    new Migration(sql, still, botPause).run();
                }
            }
        }
    }

    private void tick() {
        try {
            rooms.tick();
        } catch (RuntimeException failure) {
            ApiException.log(failure);
        }
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        // Javalin makes its mapper on first use with no lock, and fails one of two requests that get there at once.
        config.unsafe.jsonMapper.getValue().toJsonString(0, Integer.class);
        Links links = new Links(rooms);
        HttpRoutes.register(config, links, new Rematches(rooms), settings.tablesPerMinute, settings.clock);
        new SocketRoute(rooms, links, settings.messagesPerSecond, settings.pingInterval, settings.clock)
                .register(config);
    }
}
