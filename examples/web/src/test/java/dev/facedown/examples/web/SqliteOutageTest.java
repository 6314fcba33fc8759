package dev.facedown.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.facedown.examples.web.store.Database;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class SqliteOutageTest extends OutageFixture {
    private String options = "";

    @Override
    protected String db() {
        return super.db() + options;
    }

    @Test
    void whileTheFileIsLockedReadsGoOnWritesAreRefusedAndNoTimeIsCharged() throws Exception {
        assertAMoveMadeInTimeIsPlayed(() -> Sql.hold(db(), "BEGIN EXCLUSIVE"), true);
    }

    @Test
    void aFullDiskStoresNoPartOfATableChargesNoTimeAndIsRecoveredFrom() {
        new Database(db()).close();
        Sql.run(db(), "CREATE TABLE ballast AS SELECT zeroblob(200000)");
        options = "?max_page_count=" + (Sql.number(db(), "PRAGMA page_count") + 2);
        ApiClient api = start("--tables-per-minute", "100000");
        SocketClient ann = api.join(api.create(TIMED).seat(0));
        ann.next("update");

        int made = 1;
        try (CapturedLog log = new CapturedLog()) {
            while (api.post(TIMED).statusCode() == 201) {
                made++;
            }
            assertThat(log.text()).contains("SQLITE_FULL").doesNotContain("\"version\"");
        }
        clock.advance(Duration.ofHours(1));
        Sql.run(db(), "DROP TABLE ballast");

        assertThat(ann.next("timers").at("/timers/0/millisLeft").asLong()).isEqualTo(360_000);
        api.create(TIMED);
        assertThat(Sql.number(db(), "SELECT count(*) FROM game_tables")).isEqualTo(made + 1);
        assertThat(Sql.number(db(), "SELECT count(*) FROM links")).isEqualTo(4 * (made + 1L));
        assertThat(Sql.number(db(), "SELECT count(*) FROM moves")).isEqualTo(made + 1);
    }

    @Test
    void timeInWhichNoServerWasUpIsNotCharged() {
        ApiClient.Links links = start().create(TIMED);
        clock.advance(Duration.ofMinutes(5));
        stop();
        clock.advance(Duration.ofHours(1));
        start();
        clock.advance(Duration.ofSeconds(20));
        stop();
        clock.advance(Duration.ofSeconds(1));

        assertThat(start().join(links.seat(0)).next("hello").at("/timers/0"))
                .isEqualTo(ApiClient.json("{'seat':0,'millisLeft':40000,'millis':360000}"));
    }

    @Test
    void aMoveThatCannotBeStoredLeavesNoSecretInTheLog() {
        assertNoSecretIsLogged("CREATE TRIGGER t BEFORE INSERT ON moves BEGIN SELECT RAISE(ROLLBACK, 'no_moves'); END");
    }

    @Test
    void aTableWithoutItsOpeningIsRefusedForGoodAndNotClaimedAgain() {
        ApiClient api = start();
        ApiClient.Links links = api.create(TIMED);
        Sql.run(db(), "DELETE FROM moves");

        SocketClient ann = api.join(links.seat(0));
        assertThat(ann.next("error").get("message").asText()).contains("not stored whole");
        assertThat(ann.next("closed").get("status").asInt()).isEqualTo(1008);

        clock.advance(Duration.ofHours(1));
        await().atMost(TIMEOUT).until(() -> Sql.number(db(), "SELECT count(due_at) FROM game_tables") == 0);
    }
}
