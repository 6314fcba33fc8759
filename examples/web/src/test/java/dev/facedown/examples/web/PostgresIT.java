package dev.facedown.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.facedown.examples.web.store.Database;
import java.sql.SQLException;
import java.util.Map;
import java.util.OptionalLong;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/** One server on a PostgreSQL that fails. */
class PostgresIT extends OutageFixture {
    private static final Database.Move OPENING = new Database.Move(0, "{}", 0);

    private final String db = Postgres.newDatabase();
    private final String name = db.substring(db.lastIndexOf('/') + 1, db.indexOf('?'));

    @Override
    protected String db() {
        return db;
    }

    @Test
    void whileATableIsLockedReadsGoOnWritesAreRefusedAndNoTimeIsCharged() throws Exception {
        assertAMoveMadeInTimeIsPlayed(() -> Sql.hold(db, "BEGIN", "LOCK TABLE moves IN EXCLUSIVE MODE"), true);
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
        assertNoSecretIsLogged("ALTER TABLE moves ADD CONSTRAINT no_moves CHECK (version = 0)");
    }

    @Test
    void aMoveIsAnnouncedWithItsTableAndVersionAndATakenIdIsAConflict() throws SQLException {
        try (Database database = new Database(db);
                Handle listener = Sql.hold(db, "LISTEN facedown_moves")) {
            database.create("table", "{}", Map.of(), OPENING, OptionalLong.empty());

            assertThat(listener.getConnection().unwrap(PGConnection.class).getNotifications(60_000))
                    .extracting(PGNotification::getParameter)
                    .containsExactly("table 0");
            assertThatThrownBy(() -> database.create("table", "{}", Map.of(), OPENING, OptionalLong.empty()))
                    .matches(Database::isConflict);
        }
    }

    @Test
    void aFailedNotificationIsLoggedAndFailsNoMove() {
        Sql.run(
                db,
                "CREATE FUNCTION public.pg_notify(text, text) RETURNS int AS 'SELECT 1 / 0' LANGUAGE sql",
                "ALTER DATABASE " + name + " SET search_path = public, pg_catalog");
        try (CapturedLog log = new CapturedLog();
                Database database = new Database(db)) {
            database.create("table", "{}", Map.of(), OPENING, OptionalLong.empty());
            await().atMost(TIMEOUT).until(() -> log.text().contains("division by zero"));

            database.append("table", new Database.Move(1, "{}", 0), OptionalLong.empty());
            assertThat(database.movesAfter("table", -1)).hasSize(2);
        }
    }

    @Test
    void aDatabaseThatIsNotUtf8IsRefused() {
        String latin = Postgres.newDatabase("ENCODING 'LATIN1' TEMPLATE template0");

        assertThatThrownBy(() -> new Database(latin))
                .hasMessageContainingAll("LATIN1", "UTF-8")
                .hasMessageNotContaining("password");
    }
}
