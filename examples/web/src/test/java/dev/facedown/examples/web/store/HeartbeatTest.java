package dev.facedown.examples.web.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.examples.web.Sql;
import dev.facedown.examples.web.TestClock;
import dev.facedown.examples.web.store.Downtime.Outage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each heartbeat stands for a server on a shared database. One that stops beating has been killed. */
class HeartbeatTest {
    private final TestClock clock = new TestClock();
    private final long start = clock.millis();
    private String url;
    private Database database;

    @BeforeEach
    void openDatabase(@TempDir Path folder) {
        url = "jdbc:sqlite:" + folder.resolve("games.db") + "?max_page_count=40";
        database = new Database(url) {
            @Override
            public boolean isShared() {
                return true;
            }
        };
    }

    @AfterEach
    void closeDatabase() {
        database.close();
    }

    @Test
    void timeInWhichAnotherServerWasUpIsNoOutage() {
        Heartbeat other = startServer();
        startServer();
        run(60, other);

        Heartbeat restarted = startServer();
        run(10, other, restarted);

        assertThat(restarted.downtime()).isEqualTo(other.downtime());
        assertThat(restarted.downtime().outages()).isEmpty();
    }

    @Test
    void serversAgreeOnOneOutageAfterAllWereKilled() {
        run(5, startServer(), startServer());
        clock.advance(Duration.ofMinutes(1));

        Heartbeat first = startServer();
        Heartbeat second = startServer();
        run(10, first, second);

        assertThat(first.downtime().outages()).containsExactly(new Outage(start + 5000, start + 65_000));
        assertThat(second.downtime()).isEqualTo(first.downtime());
    }

    @Test
    void aQuickRestartOfTheOnlyServerIsAnOutageAndNoTimeIsVouchedForUntilThatIsKnown() {
        startServer();
        clock.advance(Duration.ofSeconds(1));

        Heartbeat restarted = startServer();
        run(2, restarted);
        assertThat(restarted.downtime()).isEqualTo(Downtime.UNKNOWN);

        run(5, restarted);
        assertThat(restarted.downtime().outages()).containsExactly(new Outage(start, start + 4000));
    }

    @Test
    void aServerThatWasSuspendedWasNotUp() {
        Heartbeat server = startServer();
        clock.advance(Duration.ofHours(1));

        assertThat(server.beat()).isTrue();
        assertThat(server.downtime().outages()).containsExactly(new Outage(start, clock.millis()));
    }

    @Test
    void anOutageLastsWhileThereIsRoomForABeatAndNoneForMoves() {
        Heartbeat server = startServer();
        Sql.run(url, "CREATE TABLE ballast AS SELECT zeroblob(100000)");
        Database.Move large = new Database.Move(0, "x".repeat(30_000), 0);
        assertThatThrownBy(() -> database.create("table", "{}", Map.of(), large, OptionalLong.empty()))
                .hasMessageContaining("SQLITE_FULL");

        assertThatThrownBy(server::beat).hasMessageContaining("SQLITE_FULL");
        assertThatThrownBy(() -> database.claimOverdue(0)).hasMessageContaining("not recovered");

        Sql.run(url, "DROP TABLE ballast");
        run(2, server);
        assertThat(server.downtime().outages()).containsExactly(new Outage(start, start + 1000));
        database.create("table", "{}", Map.of(), large, OptionalLong.empty());
    }

    private Heartbeat startServer() {
        Heartbeat heartbeat = new Heartbeat(database, clock, Heartbeat.LONGEST_SILENCE);
        heartbeat.beat();
        return heartbeat;
    }

    private void run(int seconds, Heartbeat... servers) {
        for (int second = 0; second < seconds; second++) {
            clock.advance(Heartbeat.INTERVAL);
            for (Heartbeat server : servers) {
                server.beat();
            }
        }
    }
}
