package dev.facedown.table.host.storage;

import static dev.facedown.table.host.Storage.ABSENT;
import static dev.facedown.testkit.internal.Race.together;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import dev.facedown.table.host.Storage;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class H2StorageTest extends RowLocksContract {
    @TempDir
    Path folder;

    @Override
    String emptyDatabase() {
        return Databases.h2(folder);
    }

    @Override
    String settings() {
        return "SELECT LOCK_TIMEOUT()";
    }

    @Override
    String[] refuseSecrets() {
        return new String[] {
            "ALTER TABLE facedown_entries ADD CHECK (CASE WHEN entry LIKE 'secret%' THEN CAST(entry AS INT) END > 0)"
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"mem:", "mem:name", "memFS:name", "memLZF:name", "nioMemFS:name"})
    void aDatabaseInMemoryIsRefused(String name) {
        assertRefused("jdbc:h2:" + name, "Storage.inMemory()");
    }

    @Test
    void aUserWhoCannotSyncIsRefused() throws Exception {
        Databases.execute(url, "CREATE USER plain PASSWORD 'p'");

        assertRefused(url + ";USER=plain;PASSWORD=p", "CHECKPOINT SYNC", "ADMIN");
    }

    @Test
    void aCollationIsRefused() {
        assertRefused(emptyDatabase() + ";COLLATION=ENGLISH STRENGTH PRIMARY", "COLLATION");
    }

    @Test
    void noPoolIsNeeded() throws Exception {
        JdbcDataSource unpooled = new JdbcDataSource();
        unpooled.setURL(emptyDatabase());
        storage = Storage.jdbc(unpooled);

        assertThat(together(4, n -> () -> write("m" + n, ABSENT, 1, 0, "a") ? storage.read("m" + n, 0) : null))
                .containsOnly(List.of("a"));
    }

    @Test
    void theBackgroundWriterIsOffAtEachCommit() throws Exception {
        Databases.execute(url, "SET WRITE_DELAY 500");

        write("m", ABSENT, 1, 0, "a");

        try (Connection connection = DriverManager.getConnection(url)) {
            assertThat(column(
                            connection,
                            "SELECT setting_value FROM information_schema.settings WHERE setting_name = 'WRITE_DELAY'"))
                    .containsOnly("0");
        }
    }

    @Test
    void aCommitThatIsNotOnDiskIsNeitherConfirmedNorShown() throws Exception {
        AtomicBoolean broken = new AtomicBoolean(true);
        storage = Storage.jdbc(Spy.on(pool(url), (call, proceed) -> {
            if (broken.get() && call.equals("CHECKPOINT SYNC")) {
                throw new SQLException("the disk failed");
            }
            return proceed.call();
        }));

        failsSoon(() -> write("m", ABSENT, 1, 0, "a"));
        failsSoon(() -> write("m", ABSENT, 1, 0, "a"));
        failsSoon(() -> storage.read("m", 0));
        failsSoon(() -> storage.revisions(List.of("m")));
        broken.set(false);

        assertThat(storage.read("m", 0)).containsExactly("a");
    }

    @Test
    void noCommitOverlapsAnotherOrItsSync() throws Exception {
        AtomicInteger underWay = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        Spy counter = (call, proceed) -> {
            if (call.equals("COMMIT")) {
                most.accumulateAndGet(underWay.incrementAndGet(), Math::max);
                Thread.sleep(5); // Gives another thread the chance to come between.
            }
            Object result = proceed.call();
            if (call.equals("CHECKPOINT SYNC")) {
                underWay.decrementAndGet();
            }
            return result;
        };
        List<Storage> servers =
                List.of(Storage.jdbc(Spy.on(pool(url), counter)), Storage.jdbc(Spy.on(pool(url), counter)));

        together(8, n -> () -> servers.get(n % 2).read("m", 0));

        assertThat(most).hasValue(1);
    }

    @Test
    void serviceResumesAfterH2HasClosedItself() throws Exception {
        HikariDataSource pool = pool(emptyDatabase());
        pool.setMaximumPoolSize(2);
        storage = Storage.jdbc(pool);
        write("m", ABSENT, 1, 0, "a");
        await().until(() -> pool.getHikariPoolMXBean().getIdleConnections() == pool.getMaximumPoolSize());
        try (Connection connection = pool.getConnection()) {
            Thread.currentThread().interrupt();
            assertThatThrownBy(() -> Databases.execute(connection, "CREATE TABLE other (n INT)"))
                    .isInstanceOf(SQLException.class);
            Thread.interrupted();
        }

        await().atMost(Duration.ofSeconds(20)).ignoreExceptions().until(() -> write("m", 1, 2, 1, "b"));

        assertThat(together(8, n -> () -> storage.read("m", 0))).containsOnly(List.of("a", "b"));
    }
}
