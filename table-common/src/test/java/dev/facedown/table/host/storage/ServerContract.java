package dev.facedown.table.host.storage;

import static dev.facedown.table.host.Storage.ABSENT;
import static dev.facedown.testkit.internal.Race.together;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.zaxxer.hikari.HikariDataSource;
import dev.facedown.dice.Dice;
import dev.facedown.dice.DiceType;
import dev.facedown.table.Request;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.host.Host;
import dev.facedown.table.host.MatchSetup;
import dev.facedown.table.host.Occupant;
import dev.facedown.table.host.Storage;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledExecutorService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What the storage does on a database server. */
abstract class ServerContract extends RowLocksContract {
    /** Creates a user who may use the rows of the tables and do nothing else. */
    abstract void createPlainUser(String name, String password) throws SQLException;

    abstract String lockTables();

    @Test
    void theLargestLogsAreKept() throws Exception {
        assertKeepsTheLargestLogs();
    }

    @Test
    void tablesThatExistNeedNoRightToCreateThem() throws Exception {
        String user = Databases.newName();
        String password = Databases.newName();
        createPlainUser(user, password);

        storage = Storage.jdbc(
                pool(url.replaceFirst("user=\\w+&password=\\w+", "user=" + user + "&password=" + password)));

        assertThat(write("m", ABSENT, 1, 0, "a")).isTrue();
        assertThat(storage.read("m", 0)).containsExactly("a");
    }

    @Test
    void lockedTablesFailEveryCallSoonAndThenServeAgain() throws Exception {
        try (Connection other = DriverManager.getConnection(url)) {
            other.setAutoCommit(false);
            Databases.execute(other, lockTables());

            together(8, n -> () -> failsSoon(n < 2 ? storage::nextDue : () -> write("m" + n, ABSENT, 1, 0, "a")));
        }
        assertThat(write("m7", ABSENT, 1, 0, "a")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"DOWN, false", "HUNG, false", "HUNG, true"})
    void anOutageFailsEveryCallSoonAndServiceResumes(Cable.State outage, boolean idle) throws Exception {
        try (Cable cable = new Cable(url)) {
            HikariDataSource pool = poolWithQuickChecks(cable);
            storage = Storage.jdbc(pool);
            together(4, n -> () -> storage.nextDue());
            if (idle) {
                leaveIdle(pool);
            }
            cable.set(outage);
            ScheduledExecutorService host = pollLikeAHost(storage);

            together(8, n -> () -> failsSoon(() -> write("m" + n, ABSENT, 1, 0, "a")));
            host.shutdownNow();
            cable.set(Cable.State.UP);

            await().atMost(Duration.ofSeconds(30)).ignoreExceptions().until(() -> write("m", ABSENT, 1, 0, "a"));
            assertThat(storage.read("m", 0)).containsExactly("a");
        }
    }

    @Test
    void aPoolsSlowCheckOfIdleConnectionsHoldsUpOneCallOnly() throws Exception {
        try (Cable cable = new Cable(url)) {
            HikariDataSource pool = pool(cable.url());
            storage = Storage.jdbc(pool);
            leaveIdle(pool);
            cable.set(Cable.State.HUNG);
            var first = new FutureTask<>(storage::nextDue);
            new Thread(first).start();
            await().until(() -> pool.getHikariPoolMXBean().getActiveConnections() == 1);

            together(8, n -> () -> failsSoon(n < 2 ? storage::nextDue : () -> write("m" + n, ABSENT, 1, 0, "a")));
            assertThat(first).isNotDone();
            cable.set(Cable.State.UP);

            await().until(first::isDone);
            assertThat(write("m", ABSENT, 1, 0, "a")).isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DOWN", "HUNG"})
    void aHostRefusesMovesSoonInAnOutageAndThenTakesThem(Cable.State outage) throws Exception {
        ScheduledExecutorService scheduler = Executors.newScheduledThreadPool(2);
        try (Cable cable = new Cable(url);
                Host host =
                        Host.builder(Storage.jdbc(poolWithQuickChecks(cable))).open(scheduler)) {
            var setup = MatchSetup.of(Occupant.person("ann"), Occupant.person("bob"));
            var table = host.create("m", new DiceType(), setup).table();
            var request = Request.of(Seat.of(0), new Dice.Hide("word")).withId("a");
            Thread.sleep(2100); // With no clock running, the next move now has to write a heartbeat first.
            cable.set(outage);

            // The pool alone would wait for 30 seconds.
            assertTimeoutPreemptively(Duration.ofSeconds(20), () -> {
                for (int attempt = 0; attempt < 20; attempt++) {
                    assertThatExceptionOfType(StoreException.class).isThrownBy(() -> table.submit(request));
                    assertThat(table.awaiting()).hasSize(2);
                }
            });
            cable.set(Cable.State.UP);

            await().atMost(Duration.ofSeconds(30))
                    .ignoreException(StoreException.class)
                    .until(() -> table.submit(request).orThrow().version() == 1);
        } finally {
            scheduler.shutdownNow();
        }
    }

    /** Nothing can cut short a pool's check of an idle connection. This one still waits 30 seconds for a new one. */
    private HikariDataSource poolWithQuickChecks(Cable cable) {
        HikariDataSource pool = pool(cable.url());
        pool.setValidationTimeout(250);
        return pool;
    }

    /** HikariCP checks a connection that has been idle for half a second before it lends it out. */
    private static void leaveIdle(HikariDataSource pool) throws InterruptedException {
        await().until(() -> pool.getHikariPoolMXBean().getIdleConnections() == pool.getMaximumPoolSize());
        Thread.sleep(600);
    }
}
