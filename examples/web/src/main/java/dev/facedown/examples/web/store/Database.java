package dev.facedown.examples.web.store;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.facedown.table.StoreException;
import dev.facedown.table.host.Storage;
import java.sql.SQLTimeoutException;
import java.time.Clock;
import java.util.concurrent.Semaphore;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.postgresql.Driver;

/**
 * The connections to SQLite or PostgreSQL, which the host and the {@link Directory} share. Every wait is bounded,
 * and every failure is a {@link StoreException}.
 */
public final class Database implements AutoCloseable {
    private static final String SQLITE = "jdbc:sqlite:";
    private static final String POSTGRES = "jdbc:postgresql:";

    /** How long to wait for a lock, or for a connection. */
    private static final int WAIT_MILLIS = 1500;

    public final Storage storage;
    final String url;
    private final Clock clock;
    private final HikariDataSource writePool;
    private final HikariDataSource readPool;
    private final Jdbi writing;
    private final Jdbi reading;

    /** Writes that wait for a locked database must leave the readers some connections. */
    private final Semaphore writers = new Semaphore(2, true);

    private volatile long upSince;

    /** Opens a database, or throws an {@link IllegalArgumentException} if it could not keep the games safe. */
    public Database(String url, Clock clock) {
        this.url = url;
        this.clock = clock;
        // SQLite's waiting writers only poll, so a busy host would starve ours. A pool of one is a queue for both.
        writePool = new HikariDataSource(isShared() ? postgres(url) : sqlite(url, 1));
        try {
            storage = Storage.jdbc(writePool);
            readPool = isShared() ? writePool : new HikariDataSource(sqlite(url, 4));
        } catch (RuntimeException failure) {
            writePool.close();
            throw failure;
        }
        writing = quotingNoArguments(Jdbi.create(writePool));
        reading = quotingNoArguments(Jdbi.create(readPool));
        upSince = clock.millis();
    }

    public static boolean supports(String url) {
        return url.startsWith(POSTGRES) || url.startsWith(SQLITE);
    }

    /** Returns whether other servers may use this database too. */
    public boolean isShared() {
        return url.startsWith(POSTGRES);
    }

    /** Returns when this server opened the database, or last failed to use it. */
    public long upSince() {
        return upSince;
    }

    /** Opens a connection with no time limits, for changing the schema. Servers that start together take turns. */
    public Handle openAlone() {
        Handle handle = quotingNoArguments(Jdbi.create(url)).open();
        if (isShared()) {
            handle.execute("SELECT pg_advisory_lock(hashtext('facedown schema'))");
        }
        return handle;
    }

    <T> T read(HandleCallback<T, RuntimeException> query) {
        try {
            return reading.withHandle(query);
        } catch (JdbiException failure) {
            throw failed(failure);
        }
    }

    /** Runs a transaction. It must begin with a write, or SQLite would fail at once where it should wait. */
    <T> T write(HandleCallback<T, RuntimeException> work) {
        try {
            if (!writers.tryAcquire(2 * WAIT_MILLIS, MILLISECONDS)) {
                throw failed(new SQLTimeoutException("earlier writes are still waiting"));
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw failed(stopping);
        }
        try {
            return writing.inTransaction(work);
        } catch (JdbiException failure) {
            throw failed(failure);
        } finally {
            writers.release();
        }
    }

    @Override
    public void close() {
        readPool.close();
        writePool.close();
    }

    private StoreException failed(Exception cause) {
        upSince = clock.millis();
        return new StoreException("the database failed: " + cause.getMessage(), cause);
    }

    private static Jdbi quotingNoArguments(Jdbi jdbi) {
        return jdbi.configure(
                StatementExceptions.class,
                errors -> errors.setMessageRendering(StatementExceptions.MessageRendering.NONE));
    }

    private static HikariConfig sqlite(String url, int connections) {
        SqliteFiles.restrictToOwner(url);
        HikariConfig config = pool(url, connections);
        config.addDataSourceProperty("journal_mode", "WAL");
        config.addDataSourceProperty("synchronous", "FULL");
        config.addDataSourceProperty("busy_timeout", "200"); // Only another process can hold the lock.
        return config;
    }

    private static HikariConfig postgres(String url) {
        requireWellFormed(url);
        HikariConfig config = pool(url, 10);
        config.setConnectionInitSql("SET lock_timeout = " + WAIT_MILLIS);
        config.addDataSourceProperty("socketTimeout", "3"); // For a server that hangs, or a network that drops.
        config.addDataSourceProperty("loginTimeout", "10"); // No client waits for a login, and the first is slow.
        config.addDataSourceProperty("logServerErrorDetail", "false"); // It can quote a row.
        return config;
    }

    private static HikariConfig pool(String url, int connections) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setMaximumPoolSize(connections);
        config.setConnectionTimeout(WAIT_MILLIS);
        config.setValidationTimeout(WAIT_MILLIS / 2);
        return config;
    }

    /** Silences the driver meanwhile, since it logs a malformed URL, password and all. */
    private static synchronized void requireWellFormed(String url) {
        Logger driverLog = Logger.getLogger("org.postgresql");
        Level level = driverLog.getLevel();
        driverLog.setLevel(Level.OFF);
        try {
            if (Driver.parseURL(url, null) == null) {
                throw new IllegalArgumentException("the URL must look like " + POSTGRES + "//host:port/name?user=name");
            }
        } finally {
            driverLog.setLevel(level);
        }
    }
}
