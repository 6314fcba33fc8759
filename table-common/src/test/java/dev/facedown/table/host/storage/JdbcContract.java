package dev.facedown.table.host.storage;

import static dev.facedown.table.host.Storage.ABSENT;
import static dev.facedown.testkit.internal.Race.together;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.zaxxer.hikari.HikariDataSource;
import dev.facedown.table.host.Storage;
import dev.facedown.table.host.Storage.Write;
import dev.facedown.testkit.StorageContract;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the storage does on every SQL database. */
abstract class JdbcContract extends StorageContract {
    /** Twice what a call should take at most. */
    static final Duration SOON = Duration.ofSeconds(6);

    String url;

    private final List<HikariDataSource> pools = new ArrayList<>();
    private DataSource source;

    abstract String emptyDatabase() throws SQLException;

    /** Returns a query for the settings of a connection that the storage changes while it works. */
    abstract String settings();

    /** Returns statements after which the database refuses an entry that starts with "secret", and quotes it. */
    abstract String[] refuseSecrets();

    @Override
    protected Storage open() throws SQLException {
        if (source == null) {
            url = emptyDatabase();
            source = pool(url);
        }
        return Storage.jdbc(source);
    }

    HikariDataSource pool(String url) {
        pools.add(Databases.pool(url));
        return pools.get(pools.size() - 1);
    }

    @AfterEach
    void closePools() {
        pools.forEach(HikariDataSource::close);
    }

    @Test
    void serversThatStartAtOnceShareOnePairOfTables() throws Exception {
        DataSource empty = pool(emptyDatabase());

        assertThat(together(4, n -> () -> Storage.jdbc(empty).write(creation("m", "a"))))
                .containsOnlyOnce(true);
    }

    @ParameterizedTest
    @CsvSource({"true, TRANSACTION_READ_UNCOMMITTED", "false, TRANSACTION_SERIALIZABLE"})
    void oneConnectionOfAnyKindIsEnoughAndIsLeftAsItWas(boolean autoCommit, String isolation) throws Exception {
        HikariDataSource pool = pool(url);
        pool.setMaximumPoolSize(1);
        pool.setAutoCommit(autoCommit);
        pool.setTransactionIsolation(isolation);
        try (Connection only = pool.getConnection()) {
            List<Object> before = state(only);
            // Past the pool, which would reset the connection itself.
            storage = Storage.jdbc(Spy.on(pool, (call, proceed) -> switch (call) {
                case "getConnection" -> only;
                case "close" -> null;
                default -> proceed.call();
            }));
            write("m", ABSENT, 1, 0, "a");
            write("m", 1, 2, 0, "b");
            assertThat(storage.read("m", 0)).containsExactly("b");
            assertThat(state(only)).isEqualTo(before);
        }
        storage = Storage.jdbc(pool);

        assertThat(together(
                        8,
                        n -> () -> write("m" + n, ABSENT, 1, 0, "a")
                                && storage.nextDue().isEmpty()))
                .containsOnly(true);
        assertThat(open().read("m7", 0)).containsExactly("a");
    }

    private List<Object> state(Connection connection) throws SQLException {
        return List.of(
                column(connection, settings()),
                connection.getAutoCommit(),
                connection.getTransactionIsolation(),
                connection.getNetworkTimeout());
    }

    @Test
    void aRefusedWriteFailsAloneAndQuotesNoEntry() throws Exception {
        Databases.execute(url, refuseSecrets());

        List<SQLException> failures = together(
                16,
                n -> () -> catchThrowableOfType(
                        SQLException.class, () -> write("m" + n, ABSENT, 1, 0, n == 8 ? "secret skull" : "a")));

        SQLException failure = failures.remove(8);
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        assertThat(trace.toString()).doesNotContain("skull");
        assertThat(failures).containsOnlyNulls();
        assertThat(storage.revisions(List.of("m7", "m8"))).containsOnlyKeys("m7");
        SQLException original = catchThrowableOfType(
                SQLException.class,
                () -> Databases.execute(url, "INSERT INTO facedown_entries VALUES ('m', 0, 0, 'secret skull')"));
        assertThat(original.getMessage()).contains("skull");
        assertThat(failure.getSQLState()).isEqualTo(original.getSQLState());
        assertThat(failure.getErrorCode()).isEqualTo(original.getErrorCode());
    }

    @Test
    void noRowKeepsReplacedOrDeletedText() throws Exception {
        write("replaced", ABSENT, 1, 0, "a", "b");
        write("deleted", ABSENT, 1, 0, "c");

        write("replaced", 1, 2, 0, "new");
        write("deleted", 1, ABSENT, 0);

        try (Connection connection = DriverManager.getConnection(url)) {
            assertThat(column(connection, "SELECT entry FROM facedown_entries")).containsExactly("new");
        }
    }

    static Write creation(String id, String entry) {
        return new Write(id, ABSENT, 1, 0, List.of(entry), NEVER);
    }

    /** Too slow to run on every database in every build. */
    void assertKeepsTheLargestLogs() throws Exception {
        String[] many =
                IntStream.range(0, 20_000).mapToObj(n -> n + "x".repeat(835)).toArray(String[]::new);
        String longest = "a" + "😀".repeat((17 << 18) - 1);

        assertThat(write("m", ABSENT, 1, 0, many)).isTrue();
        assertThat(storage.read("m", 0).equals(List.of(many))).isTrue();
        assertThat(write("m", 1, 2, 0, longest, "b")).isTrue();
        assertThat(storage.read("m", 0).equals(List.of(longest, "b"))).isTrue();
    }

    void assertRefused(String url, String... words) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Storage.jdbc(pool(url)))
                .withMessageContainingAll(words);
    }

    static SQLException failsSoon(ThrowingCallable call) {
        long start = System.nanoTime();
        SQLException failure = catchThrowableOfType(SQLException.class, call);
        assertThat((Throwable) failure).isNotNull();
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isLessThan(SOON);
        assertThat(Thread.interrupted()).isFalse();
        return failure;
    }

    /** Polls four times a second until it is shut down. */
    @SuppressWarnings({"FutureReturnValueIgnored", "CheckReturnValue"})
    static ScheduledExecutorService pollLikeAHost(Storage storage) {
        ScheduledExecutorService host = Executors.newSingleThreadScheduledExecutor();
        host.scheduleWithFixedDelay(() -> catchThrowable(storage::nextDue), 250, 250, MILLISECONDS);
        return host;
    }

    static List<String> column(Connection connection, String query) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        }
    }
}
