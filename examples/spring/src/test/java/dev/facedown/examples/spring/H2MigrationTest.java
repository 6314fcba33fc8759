package dev.facedown.examples.spring;

import static dev.facedown.examples.spring.Client.assertProblem;
import static dev.facedown.examples.spring.Client.field;
import static dev.facedown.examples.spring.Opened.SKULL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.facedown.skull.Skull;
import dev.facedown.table.GameType;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.host.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/**
 * The server of release 0.2.0 wrote the fixture, and was then killed. It has a finished and an unfinished table of each
 * game, with bots. In each, seat 0 made its first move with the id a1.
 */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class H2MigrationTest {
    /** Seat 0 has placed a skull. The person in seat 1 and the bot in seat 2 are awaited. */
    private static final String LIVE_SKULL = "82da645d-67d7-4b1a-a6bc-736f522c056a";

    private static final String FINISHED_SKULL = "b2c5d521-7a2b-4dcd-9b7c-59394bfb8e99";
    private static final String TEAPOT = "{\"type\":\"sculpt\",\"topic\":\"teapot\",\"shape\":\"round\"}";

    @TempDir
    Path folder;

    private Path oldFile;
    private JdbcClient h2;
    private final Map<String, Opened> tables = new HashMap<>();
    private final Map<String, Save> saves = new HashMap<>();

    @BeforeEach
    void readFixture() throws IOException {
        oldFile = folder.resolve("games.mv.db");
        h2 = JdbcClient.create(
                new DriverManagerDataSource("jdbc:h2:" + folder.resolve("games") + ";TRACE_LEVEL_FILE=0"));
        unpackFixture();
        for (String id : texts(h2, "SELECT DISTINCT table_id FROM players")) {
            tables.put(id, new Opened(id, texts(h2, "SELECT token FROM players WHERE table_id = ? ORDER BY seat", id)));
            saves.put(id, Save.of(journal(id)));
        }
        assertThat(tables).hasSize(4);
        unpackFixture(); // Even reading has changed the file.
    }

    private void unpackFixture() throws IOException {
        try (var packed = new GZIPInputStream(getClass().getResourceAsStream("/release-0.2.0.mv.db.gz"))) {
            Files.write(oldFile, packed.readAllBytes());
        }
        Folders.letOthersRead(oldFile);
    }

    private String journal(String id) {
        return String.join("\n", texts(h2, "SELECT line FROM moves WHERE table_id = ? ORDER BY version", id));
    }

    private static List<String> texts(JdbcClient database, String query, Object... parameters) {
        return database.sql(query).params(parameters).query(String.class).list();
    }

    private Server start(String botPause, String decisionTime) {
        return Server.example(folder.resolve("games"), botPause, decisionTime);
    }

    private <C, E, V> void assertMigrated(Server server, String id, GameType<C, E, V> type) {
        var old = type.restore(saves.get(id)).open();
        var table = tables.get(id);
        assertThat(table.version(server)).isEqualTo(old.version());
        assertThat(server.bean(Host.class).match(id, type).table().save()).isEqualTo(old.save());
        for (int seat = 0; seat < old.players(); seat++) {
            if (table.token(seat) != null) {
                assertThat(server.as(table.token(seat)).get(table.path("/view")).body())
                        .isEqualTo(type.json().writeView(old.view(Seat.of(seat))));
            }
        }
        String firstMove = type.name().equals("skull") ? SKULL : TEAPOT;
        assertThat(server.as(table.token(0))
                        .post(table.path("/commands?id=a1"), firstMove)
                        .body())
                .contains("\"repeat\":true");
    }

    private void assertMigrated(Server server) {
        saves.forEach((id, save) -> assertMigrated(server, id, GameType.named(save.game())));
    }

    private void assertNoTokenIsLeft() throws IOException {
        assertThat(oldFile).doesNotExist();
        var tokens = tables.values().stream().flatMap(table -> table.tokens().stream());
        Folders.assertNoFileHas(folder, tokens.filter(Objects::nonNull).toList());
    }

    @Test
    void everyTableKeepsItsIdTokensMovesAndCommandIds() throws IOException {
        try (var server = start("1h", "1h")) {
            assertMigrated(server);
            assertThat(texts(server.bean(JdbcClient.class), "SELECT id FROM old_tables"))
                    .isEmpty();
            Folders.assertOwnerOnly(folder);
        }
        assertNoTokenIsLeft();
    }

    @Test
    void botsAndClocksGoOnWithNoRequest() {
        try (var server = start("0s", "1ms")) {
            for (String id : tables.keySet()) {
                var table = server.bean(Host.class).find(id).orElseThrow().table();
                await().forever().until(table::isOver);
            }
            var updates = field("data", server.listen(tables.get(LIVE_SKULL).path("/updates"), 1))
                    .toList();
            assertThat(updates.stream().limit(2).map(Skull.json()::readUpdate))
                    .extracting(update -> update.actor().orElseThrow() + " timed out: " + update.timedOut())
                    .containsExactlyInAnyOrder("seat 1 timed out: true", "seat 2 timed out: false");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"INSERT", "DELETE"})
    void aMigrationThatBreaksOffIsFinishedAtTheNextStart(String step) throws IOException {
        var sqlite = JdbcClient.create(new DriverManagerDataSource("jdbc:sqlite:" + folder.resolve("games.db")));
        sqlite.sql("CREATE TABLE old_tables (id TEXT PRIMARY KEY, seats TEXT, save TEXT)")
                .update();
        sqlite.sql("CREATE TRIGGER crash BEFORE " + step + " ON old_tables"
                        + " WHEN (SELECT COUNT(*) FROM old_tables) = 2 BEGIN SELECT RAISE(FAIL, 'crash'); END")
                .update();
        assertThatThrownBy(() -> start("1h", "1h")).rootCause().hasMessageContaining("crash");
        Folders.assertOwnerOnly(folder);

        sqlite.sql("DROP TRIGGER crash").update();
        try (var server = start("1h", "1h")) {
            assertMigrated(server);
            assertThat(texts(sqlite, "SELECT id FROM old_tables")).isEmpty();
        }
        assertNoTokenIsLeft();
    }

    @Test
    void aDamagedTableIsKeptForRepairAndStopsNoOther() throws IOException {
        h2.sql("UPDATE moves SET line = REPLACE(line, 'a1', 'z1') WHERE table_id = ?")
                .param(LIVE_SKULL)
                .update();
        h2.sql("DELETE FROM moves WHERE table_id = ?").param(FINISHED_SKULL).update();
        String damaged = journal(LIVE_SKULL);
        Save whole = saves.remove(LIVE_SKULL);
        saves.remove(FINISHED_SKULL);

        try (var server = start("1h", "1h")) {
            assertMigrated(server);
            assertProblem(server.get(tables.get(LIVE_SKULL).path("")), 404, "no such table");
            assertThat(texts(server.bean(JdbcClient.class), "SELECT save FROM old_tables"))
                    .containsExactlyInAnyOrder(damaged, "");

            server.sql("UPDATE old_tables SET save = ? WHERE id = ?", whole.text(), LIVE_SKULL);
            server.bean(H2Migration.class).run();
            saves.put(LIVE_SKULL, whole);
            assertMigrated(server);
        }
        assertNoTokenIsLeft();
    }

    @Test
    void anOldFileThatComesBackUndoesNoMoveAndLosesNone() throws IOException {
        h2.sql("DELETE FROM moves WHERE table_id = ? AND version > 5")
                .param(FINISHED_SKULL)
                .update();
        try (var server = start("1h", "1h")) {
            var live = tables.get(LIVE_SKULL);
            server.as(live.token(1)).post(live.path("/commands"), SKULL);
            unpackFixture();
            server.bean(H2Migration.class).run();

            assertThat(live.version(server)).isEqualTo(2);
            assertThat(texts(server.bean(JdbcClient.class), "SELECT save FROM old_tables"))
                    .containsExactly(saves.get(FINISHED_SKULL).text());
        }
    }

    @Test
    void aFileThatH2CannotReadStopsTheServerAndIsKept() throws IOException {
        Files.writeString(oldFile, "not a database");
        assertThatThrownBy(() -> start("1h", "1h")).hasStackTraceContaining(oldFile + " could not be migrated");
        assertThat(oldFile).hasContent("not a database");
        Folders.assertOwnerOnly(folder);
    }
}
