package dev.facedown.table.host.storage;

import static dev.facedown.table.host.storage.JdbcContract.creation;
import static dev.facedown.table.host.storage.JdbcContract.failsSoon;
import static dev.facedown.table.host.storage.JdbcContract.pollLikeAHost;
import static dev.facedown.testkit.internal.Race.together;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.zaxxer.hikari.HikariDataSource;
import dev.facedown.table.StoreException;
import dev.facedown.table.host.Storage;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteDataSource;

/** What does not depend on the kind of database. */
class JdbcStorageTest {
    @TempDir
    Path folder;

    private HikariDataSource pool;

    @BeforeEach
    void openPool() {
        pool = Databases.pool(Databases.sqlite(folder));
    }

    @AfterEach
    void closePool() {
        pool.close();
    }

    @Test
    void anotherKindOfDatabaseIsRefused() {
        Object derby = Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {DatabaseMetaData.class}, (proxy, method, none) -> "Derby");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Storage.jdbc(
                        Spy.on(pool, (call, proceed) -> call.equals("getMetaData") ? derby : proceed.call())))
                .withMessageContaining("For Derby, implement Storage");
    }

    @Test
    void aDatabaseOutOfReachFailsTheStartWithTheDriversReason() {
        SQLiteDataSource nowhere = new SQLiteDataSource();
        nowhere.setUrl(Databases.sqlite(folder.resolve("missing")));

        assertThatExceptionOfType(StoreException.class)
                .isThrownBy(() -> Storage.jdbc(nowhere))
                .withMessageContaining("SQLITE_CANTOPEN")
                .withCauseInstanceOf(SQLException.class);
    }

    @Test
    void writesThatWaitForASlowDiskShareACommit() throws Exception {
        AtomicInteger commits = new AtomicInteger();
        Storage storage = Storage.jdbc(Spy.on(pool, (call, proceed) -> {
            if (call.equals("COMMIT")) {
                commits.incrementAndGet();
                Thread.sleep(100);
            }
            return proceed.call();
        }));

        assertThat(together(32, n -> () -> storage.write(creation("m" + n, "a"))))
                .containsOnly(true);
        assertThat(commits).hasValueBetween(1, 15);
    }

    /** A second attempt would find the new revision, and report a lost race. */
    @Test
    void aCommitWhoseAnswerIsLostThrowsAndQuotesNoEntry() throws Exception {
        Storage sound = Storage.jdbc(pool);
        Storage storage = Storage.jdbc(Spy.on(pool, (call, proceed) -> {
            Object result = proceed.call();
            if (call.equals("COMMIT")) {
                throw new SQLException("no answer about skull", "08006");
            }
            return result;
        }));

        SQLException failure = failsSoon(() -> storage.write(creation("m", "skull")));

        assertThat(failure.getSQLState()).isEqualTo("08006");
        assertThat(failure.getMessage()).doesNotContain("skull");
        assertThat(failure.getCause()).isNull();
        assertThat(failure.getSuppressed()).isEmpty();
        assertThat(sound.read("m", 0)).containsExactly("skull");
    }

    @Test
    void aPoolThatBlocksFailsEveryCallSoonAndThenServesAgain() throws Exception {
        pool.setMaximumPoolSize(1);
        Storage storage = Storage.jdbc(pool);

        Connection only = pool.getConnection();
        ScheduledExecutorService host = pollLikeAHost(storage);

        together(4, n -> () -> failsSoon(() -> storage.write(creation("m" + n, "a"))));
        host.shutdownNow();
        only.close();

        assertThat(storage.write(creation("m", "a"))).isTrue();
    }
}
