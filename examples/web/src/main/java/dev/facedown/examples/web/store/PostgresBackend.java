package dev.facedown.examples.web.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;
import org.postgresql.Driver;

/** A PostgreSQL database, which any number of servers may share. */
final class PostgresBackend implements Backend {
    static final String PREFIX = "jdbc:postgresql:";

    private final HikariDataSource readPool;
    private final HikariDataSource writePool;
    private final Jdbi readers;
    private final Jdbi writers;
    private final PostgresNotifier notifier;

    PostgresBackend(String url) {
        requireWellFormed(url);
        readPool = pool(url, 4);
        readers = Jdbi.create(readPool);
        try {
            requireUtf8();
            writePool = pool(url, 8);
        } catch (RuntimeException failure) {
            readPool.close();
            throw failure;
        }
        writers = Jdbi.create(writePool);
        notifier = new PostgresNotifier(writers);
    }

    /** Silences the driver meanwhile, since it logs a malformed URL, password and all. */
    private static synchronized void requireWellFormed(String url) {
        Logger driverLog = Logger.getLogger("org.postgresql");
        Level level = driverLog.getLevel();
        driverLog.setLevel(Level.OFF);
        try {
            if (Driver.parseURL(url, null) == null) {
                throw new IllegalArgumentException("the URL must look like " + PREFIX + "//host:port/name?user=name");
            }
        } finally {
            driverLog.setLevel(level);
        }
    }

    private static HikariDataSource pool(String url, int size) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setMaximumPoolSize(size);
        config.setConnectionTimeout(WAIT_MILLIS);
        config.setValidationTimeout(WAIT_MILLIS / 2);
        config.setConnectionInitSql("SET lock_timeout = " + WAIT_MILLIS);
        config.addDataSourceProperty("socketTimeout", "3"); // For a server that hangs, or a network that drops.
        config.addDataSourceProperty("loginTimeout", "10"); // No client waits for a login, and the first is slow.
        config.addDataSourceProperty("logServerErrorDetail", "false"); // It can quote a move's secrets.
        return new HikariDataSource(config);
    }

    private void requireUtf8() {
        String encoding = read(handle ->
                handle.select("SHOW server_encoding").mapTo(String.class).one());
        if (!encoding.equals("UTF8")) {
            throw new IllegalArgumentException("the PostgreSQL database's encoding is " + encoding
                    + ", and players' text needs UTF-8: create it with ENCODING 'UTF8'");
        }
    }

    @Override
    public <T> T read(HandleCallback<T, RuntimeException> query) {
        return DatabaseException.translating(() -> readers.withHandle(query));
    }

    @Override
    public <T> T write(HandleCallback<T, RuntimeException> work) {
        return DatabaseException.translating(() -> writers.inTransaction(work));
    }

    @Override
    public void announce(String tableId, long version) {
        notifier.announce(tableId, version);
    }

    @Override
    public void close() {
        notifier.close();
        writePool.close();
        readPool.close();
    }
}
