package dev.facedown.examples.embedding;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.examples.embedding.GameServer.Response;
import dev.facedown.table.Seat;
import dev.facedown.table.host.Host;
import dev.facedown.table.host.Occupant;
import dev.facedown.table.host.Storage;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteDataSource;

@Timeout(60)
class GameServerTest {
    private static final String SKULL = "{\"type\":\"place\",\"disc\":\"skull\"}";
    private static final String FLOWER = "{\"type\":\"place\",\"disc\":\"flower\"}";

    private final SQLiteDataSource dataSource = new SQLiteDataSource();
    private GameServer server;
    private String match;

    @BeforeEach
    void start(@TempDir Path folder) {
        dataSource.setUrl("jdbc:sqlite:" + folder.resolve("matches.db") + "?journal_mode=WAL");
        server = new GameServer(dataSource);
        match = server.create("skull", "{\"starter\":0}", List.of("ann", "bob", "cho"));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private static void assertResponse(Response response, int status, String... parts) {
        assertThat(response.status()).isEqualTo(status);
        assertThat(response.body()).contains(parts);
    }

    @Test
    void aRetryIsPlayedOnceEvenAfterARestartAndADoubleClickIsStale() {
        assertResponse(server.command(match, "ann", "a", 0, FLOWER), 200, "\"version\":1", "\"repeat\":false");
        server.close();
        server = new GameServer(dataSource);

        assertResponse(server.command(match, "ann", "a", 0, FLOWER), 200, "\"version\":1", "\"repeat\":true");
        assertResponse(server.command(match, "bob", "a", 0, FLOWER), 200, "\"version\":2");
        assertResponse(server.command(match, "cho", "a", 0, FLOWER), 200, "\"version\":3");
        assertResponse(server.command(match, "ann", "b", 0, FLOWER), 409, "\"code\":\"stale\"");
    }

    @Test
    void eachFailureHasItsStatus() throws SQLException {
        assertResponse(server.command(match, "ann", "a", 0, "{\"type\":\"bid\",\"count\":\"two\"}"), 400, "$.count: ");
        assertResponse(server.command(match, "eve", "a", 0, FLOWER), 403, "no seat");
        assertResponse(server.command("other", "ann", "a", 0, FLOWER), 404, "no such match");
        try (var connection = dataSource.getConnection();
                var statement = connection.createStatement()) {
            statement.execute("ALTER TABLE facedown_logs RENAME TO away");
        }
        assertResponse(server.command(match, "ann", "a", 0, FLOWER), 503, "again");
    }

    @Test
    void aPersonWhoWasReplacedGetsNoMoreOfTheSeatsSecrets() throws InterruptedException {
        var toAnn = new LinkedBlockingQueue<String>();
        var toEve = new LinkedBlockingQueue<String>();
        server.connect(match, "ann", -1, toAnn::add);
        toAnn.take();
        var scheduler = Executors.newScheduledThreadPool(1);
        try (Host other = Host.builder(Storage.jdbc(dataSource)).open(scheduler)) {
            other.find(match).orElseThrow().seat(Seat.of(0), Occupant.person("eve"));
        }
        scheduler.shutdown();

        server.connect(match, "eve", 0, toEve::add);
        assertResponse(server.command(match, "ann", "a", 0, SKULL), 403, "no seat");
        assertResponse(server.command(match, "eve", "b", 0, SKULL), 200, "skull");

        assertThat(toEve.take()).contains("\"disc\":\"skull\"");
        assertThat(toAnn.poll(200, MILLISECONDS)).isNull();
    }

    @Test
    void aClientGetsWhatItMissedWithItsOwnSecretsAlone() throws InterruptedException {
        server.command(match, "ann", "a", 0, SKULL);

        for (String account : List.of("ann", "bob", "eve")) {
            var updates = new LinkedBlockingQueue<String>();
            var connection = server.connect(match, account, 0, updates::add);
            String update = updates.take();
            connection.close();

            assertThat(update).startsWith("{\"version\":1,");
            assertThat(update.contains("\"seat\":0,\"disc\":\"skull\"")).isEqualTo(account.equals("ann"));
        }
    }
}
