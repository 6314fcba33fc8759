package dev.facedown.examples.web.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.util.Locale;
import java.util.Properties;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;

/** A SQLite file with a write-ahead log, which lets readers go on while any process holds the write lock. */
final class SqliteBackend implements Backend {
    static final String PREFIX = "jdbc:sqlite:";

    private final GroupCommit writer;
    private final HikariDataSource readPool;
    private final Jdbi readers;

    SqliteBackend(String url) {
        // The driver may open a temporary copy of a resource, which SQLite takes for a file like any other.
        if (url.toLowerCase(Locale.ROOT).startsWith(PREFIX + ":resource:")) {
            throw notAFile();
        }
        Properties options = new Properties();
        options.setProperty("journal_mode", "WAL");
        options.setProperty("synchronous", "FULL");
        options.setProperty("busy_timeout", String.valueOf(WAIT_MILLIS));
        Handle handle = DatabaseException.translating(Jdbi.create(url, options)::open);
        try {
            if (!DatabaseException.translating(() -> isFile(handle))) {
                throw notAFile();
            }
            readPool = readPool(url, options);
        } catch (RuntimeException failure) {
            handle.close();
            throw failure;
        }
        readers = Jdbi.create(readPool);
        writer = new GroupCommit(handle);
    }

    /** Asks SQLite, since a URL has many ways to say "in memory". Only the memdb VFS has a name and no file. */
    private static boolean isFile(Handle handle) {
        String sql = """
                SELECT file <> '' AND journal_mode <> 'memory'
                FROM pragma_database_list, pragma_journal_mode WHERE name = 'main'""";
        return handle.select(sql).mapTo(boolean.class).one();
    }

    private static IllegalArgumentException notAFile() {
        return new IllegalArgumentException(
                "the SQLite database is in memory or temporary, so every game would be lost: name a file");
    }

    private static HikariDataSource readPool(String url, Properties options) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setDataSourceProperties(options);
        config.setMaximumPoolSize(4);
        config.setConnectionTimeout(2 * WAIT_MILLIS);
        return new HikariDataSource(config);
    }

    @Override
    public <T> T read(HandleCallback<T, RuntimeException> query) {
        return DatabaseException.translating(() -> readers.withHandle(query));
    }

    @Override
    public <T> T write(HandleCallback<T, RuntimeException> work) {
        return writer.run(work);
    }

    /** Does nothing, since a file has one server. */
    @Override
    public void announce(String tableId, long version) {}

    @Override
    public void close() {
        readPool.close();
        writer.close();
    }
}
