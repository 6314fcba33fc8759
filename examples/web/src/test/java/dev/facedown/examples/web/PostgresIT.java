package dev.facedown.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.facedown.examples.web.store.Database;
import java.sql.SQLException;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/** One server on a PostgreSQL that fails. */
class PostgresIT extends OutageFixture {
    private final String db = Postgres.newDatabase();
    private final String name = db.substring(db.lastIndexOf('/') + 1, db.indexOf('?'));

    @Override
    protected String db() {
        return db;
    }

    @Test
    void whileATableIsLockedReadsGoOnWritesAreRefusedAndNoTimeIsCharged() throws Exception {
        assertAMoveMadeInTimeIsPlayed(
                () -> Sql.hold(db, "BEGIN", "LOCK TABLE facedown_logs, game_tables IN EXCLUSIVE MODE"), true);
    }

    @Test
    void whileTheDatabaseIsDownWritesAreRefusedAndNoTimeIsCharged() throws Exception {
        String allow = "ALTER DATABASE " + name + " ALLOW_CONNECTIONS ";
        String cut = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '" + name + "'";
        assertAMoveMadeInTimeIsPlayed(
                () -> {
                    Sql.run(Postgres.adminUrl(), allow + false, cut);
                    return () -> Sql.run(Postgres.adminUrl(), allow + true);
                },
                false);
    }

    @Test
    void aMoveThatCannotBeStoredLeavesNoSecretInTheLog() {
        assertNoSecretIsLogged("ALTER TABLE facedown_entries ADD CHECK (entry NOT LIKE '%zeppelin%')");
    }

    @Test
    void aMoveIsAnnouncedByTheIdsOfItsServerAndItsTableAlone() throws SQLException {
        ApiClient api = start();
        try (Handle listener = Sql.hold(db, "LISTEN facedown_matches")) {
            api.join(api.create(TIMED).seat(0)).command("a", 0, FLOWER).next("result");

            assertThat(listener.getConnection().unwrap(PGConnection.class).getNotifications(60_000))
                    .extracting(PGNotification::getParameter)
                    .isNotEmpty()
                    .allMatch(
                            message -> message.matches("[-0-9a-f]{36} " + Sql.text(db, "SELECT id FROM game_tables")));
        }
    }

    @Test
    void aFailedNotificationIsLoggedAndFailsNoMove() {
        Sql.run(
                db,
                "CREATE FUNCTION public.pg_notify(text, text) RETURNS int AS 'SELECT 1 / 0' LANGUAGE sql",
                "ALTER DATABASE " + name + " SET search_path = public, pg_catalog");
        try (CapturedLog log = new CapturedLog()) {
            ApiClient api = start();
            SocketClient ann = api.join(api.create(TIMED).seat(0));

            assertThat(ann.command("a", 0, FLOWER)
                            .next("result")
                            .at("/result/version")
                            .asInt())
                    .isOne();
            await().atMost(TIMEOUT).until(() -> log.text().contains("division by zero"));
        }
    }

    @Test
    void aDatabaseThatIsNotUtf8IsRefused() {
        String latin = Postgres.newDatabase("ENCODING 'LATIN1' TEMPLATE template0");

        assertThatThrownBy(() -> new Database(latin, clock))
                .hasMessageContainingAll("LATIN1", "UTF8")
                .hasMessageNotContaining("password");
    }
}
