package dev.facedown.table.host.storage;

import static dev.facedown.table.host.Storage.ABSENT;
import static dev.facedown.testkit.internal.Race.together;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.host.Storage;
import dev.facedown.table.host.Storage.Write;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MariaDbStorageIT extends ServerContract {
    @Override
    String emptyDatabase() throws SQLException {
        return Databases.mariaDb();
    }

    @Override
    String settings() {
        return "SELECT CONCAT(@@innodb_lock_wait_timeout, @@lock_wait_timeout, @@tx_isolation)";
    }

    @Override
    String[] refuseSecrets() {
        return new String[] {"""
            CREATE TRIGGER refuse BEFORE INSERT ON facedown_entries FOR EACH ROW
            IF NEW.entry LIKE 'secret%' THEN SIGNAL SQLSTATE '45000' SET MESSAGE_TEXT = NEW.entry; END IF"""};
    }

    @Override
    void createPlainUser(String name, String password) throws SQLException {
        Databases.execute(
                url,
                "CREATE USER " + name + " IDENTIFIED BY '" + password + "'",
                "GRANT SELECT, INSERT, UPDATE, DELETE ON * TO " + name);
    }

    @Override
    String lockTables() {
        return "LOCK TABLES facedown_logs WRITE, facedown_entries WRITE";
    }

    /** The server has its binary log on. */
    @ParameterizedTest
    @CsvSource({
        "innodb_flush_log_at_trx_commit, 0, 1",
        "innodb_flush_log_at_trx_commit, 2, 1",
        "sync_binlog, 0, 1",
        "binlog_format, STATEMENT, MIXED"
    })
    void anUnsafeSettingIsRefused(String setting, String unsafe, String safe) throws Exception {
        Databases.execute(url, "SET GLOBAL " + setting + " = " + unsafe);
        try {
            assertRefused(url, setting, safe);
        } finally {
            Databases.execute(url, "SET GLOBAL " + setting + " = " + safe);
        }
    }

    @Test
    void aTableOfAnotherEngineIsRefused() throws Exception {
        Databases.execute(url, "ALTER TABLE facedown_entries MODIFY log_id VARBINARY(99), ENGINE = MyISAM");

        assertRefused(url, "InnoDB");
    }

    @Test
    void howTheDriverCountsRowsMakesNoDifference() throws Exception {
        storage = Storage.jdbc(pool(url + "&useAffectedRows=true&useBulkStmts=true&useServerPrepStmts=true"));

        assertThat(together(
                        8,
                        n -> () -> write("😀" + n, ABSENT, 1, 0, "a")
                                && storage.write(new Write("😀" + n, 1, 1, 1, List.of(), NEVER))
                                && !write("😀" + n, 2, 3, 1, "b")))
                .containsOnly(true);
    }
}
