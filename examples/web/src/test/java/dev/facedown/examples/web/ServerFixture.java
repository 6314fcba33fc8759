package dev.facedown.examples.web;

import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A server in the test's own process, on a SQLite file and a clock that stands still. */
public abstract class ServerFixture {
    protected static final String FLOWER = "{'type':'place','disc':'flower'}";

    @TempDir
    protected Path folder;

    protected final TestClock clock = new TestClock();
    protected Duration pingInterval = Duration.ofSeconds(15);
    private WebServer server;

    /** Starts the server, or restarts it on the same database. */
    protected ApiClient start(String... flags) {
        stop();
        Settings settings = Settings.parse(Stream.concat(Stream.of("--port", "0", "--db", db()), Stream.of(flags))
                .toArray(String[]::new));
        settings.clock = clock;
        settings.pingInterval = pingInterval;
        server = WebServer.start(settings);
        return new ApiClient(server.addresses().get(0));
    }

    protected String db() {
        return "jdbc:sqlite:" + folder.resolve("games.db");
    }

    @AfterEach
    protected void stop() {
        if (server != null) {
            server.close();
        }
    }
}
