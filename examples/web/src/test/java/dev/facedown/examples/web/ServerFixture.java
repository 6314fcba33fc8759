package dev.facedown.examples.web;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A server in the test's own process, on a SQLite file and a clock that stands still. */
abstract class ServerFixture {
    static final String FLOWER = "{'type':'place','disc':'flower'}";

    @TempDir
    Path folder;

    final TestClock clock = new TestClock();
    WebServer server;

    /** Starts the server, or restarts it on the same database. */
    ApiClient start(String... flags) {
        stop();
        Settings settings = Settings.parse(Stream.concat(Stream.of("--port", "0", "--db", db()), Stream.of(flags))
                .toArray(String[]::new));
        settings.clock = clock;
        server = WebServer.start(settings);
        return new ApiClient(server.address());
    }

    String db() {
        return "jdbc:sqlite:" + folder.resolve("games.db");
    }

    @AfterEach
    void stop() {
        if (server != null) {
            server.close();
        }
    }
}
