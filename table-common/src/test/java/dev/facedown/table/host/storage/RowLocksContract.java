package dev.facedown.table.host.storage;

import static dev.facedown.table.host.Storage.ABSENT;
import static dev.facedown.testkit.internal.Race.together;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.facedown.table.host.Storage;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** What the storage does on a database that lets several transactions write at once. */
abstract class RowLocksContract extends JdbcContract {
    @Test
    void aTransactionThatIsStuckShowsNothingAndFailsOnlyTheWritesToItsLogs() throws Exception {
        HikariDataSource dirty = pool(url);
        dirty.setTransactionIsolation("TRANSACTION_READ_UNCOMMITTED");
        storage = Storage.jdbc(dirty);
        write("locked", ABSENT, 1, 0, "a");
        try (Connection stuck = DriverManager.getConnection(url)) {
            stuck.setAutoCommit(false);
            Databases.execute(
                    stuck,
                    "UPDATE facedown_logs SET revision = 2 WHERE id = 'locked'",
                    "INSERT INTO facedown_logs VALUES ('new', 1, NULL)");

            together(8, thread -> () -> {
                if (thread < 2) {
                    return failsSoon(() -> write(thread == 0 ? "locked" : "new", 1 - thread, 3, 0, "b"));
                }
                for (int n = 0; n < 20; n++) {
                    assertThat(write("m" + thread, n, n + 1, n, "a")).isTrue();
                }
                return null;
            });
            assertThat(storage.revisions(List.of("locked", "new"))).hasSize(1).containsEntry("locked", 1L);
            stuck.rollback();
        }
        assertThat(write("locked", 1, 2, 1, "b")).isTrue();
    }

    @Test
    void aClaimPassesOverALockedLog() throws Exception {
        for (String id : List.of("locked", "free")) {
            storage.write(new Storage.Write(id, ABSENT, 1, 0, List.of("a"), OptionalLong.of(1)));
        }
        try (Connection stuck = DriverManager.getConnection(url)) {
            stuck.setAutoCommit(false);
            Databases.execute(stuck, "UPDATE facedown_logs SET revision = 2 WHERE id = 'locked'");

            assertThat(storage.claim(1, 2, 9)).containsExactly("free");
        }
    }

    @Test
    void twoServersThatRaceForManyLogsMakeEachWriteOnce() throws Exception {
        List<Storage> servers = List.of(storage, Storage.jdbc(pool(url)));
        for (int round = 0; round < 10; round++) {
            int at = round;
            List<Boolean> made = together(
                    16,
                    n -> () -> servers.get(n / 8)
                            .write(new Storage.Write("m" + (n < 8 ? n : 15 - n), at, at + 1, at, List.of("a"), NEVER)));

            assertThat(made).filteredOn(Boolean::booleanValue).hasSize(8);
        }
    }
}
