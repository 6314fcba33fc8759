package dev.facedown.examples.web.store;

import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** All the SQL, which is the same for SQLite and PostgreSQL. <b>The moves' lines hold every secret.</b> */
public class Database implements AutoCloseable {
    static final String CHANNEL = "facedown_moves";
    private static final String POSTGRESQL = "jdbc:postgresql:";

    /** How long a due table is left to the servers that have it loaded, before any other may claim it. */
    private static final long OVERDUE_MILLIS = 1000;

    /** The length of a claim's lease. If the claiming server makes no move within it, another may claim the table. */
    private static final long CLAIM_MILLIS = 10_000;

    private static final List<String> SCHEMA = List.of(
            "CREATE TABLE IF NOT EXISTS game_tables (id TEXT PRIMARY KEY, setup TEXT NOT NULL, due_at BIGINT)",
            "CREATE INDEX IF NOT EXISTS game_tables_due ON game_tables (due_at) WHERE due_at IS NOT NULL",
            """
            CREATE TABLE IF NOT EXISTS links (
                token_hash TEXT PRIMARY KEY, table_id TEXT NOT NULL REFERENCES game_tables, seat INTEGER)""",
            """
            CREATE TABLE IF NOT EXISTS moves (
                table_id TEXT NOT NULL REFERENCES game_tables, version BIGINT NOT NULL,
                line TEXT NOT NULL, made_at BIGINT NOT NULL, PRIMARY KEY (table_id, version))""");

    public record Move(long version, String line, long madeAt) {}

    public record Link(String tableId, Viewer viewer) {}

    private interface RowMapper<T> {
        T read(ResultSet row) throws SQLException;
    }

    private interface Write {
        void run(Connection connection) throws SQLException;
    }

    private final boolean shared;
    private final Transactions transactions;

    public Database(String url) {
        shared = url.startsWith(POSTGRESQL);
        transactions = shared ? Transactions.onPostgresql(url) : GroupCommit.onSqlite(url);
        try {
            write(this::createSchema);
        } catch (RuntimeException failure) {
            transactions.close();
            throw failure;
        }
    }

    public static boolean supports(String url) {
        return url.startsWith(POSTGRESQL) || url.startsWith("jdbc:sqlite:");
    }

    /** Returns whether a write lost the race for its version, which is a primary key violation. */
    public static boolean isConflict(@Nullable Throwable failure) {
        return failure != null
                && failure.getCause() instanceof SQLException sql
                && (sql instanceof SQLiteException sqlite
                        ? sqlite.getResultCode() == SQLiteErrorCode.SQLITE_CONSTRAINT_PRIMARYKEY
                        : "23505".equals(sql.getSQLState()));
    }

    /** Returns whether other servers may use this database too, which only PostgreSQL allows. */
    public boolean isShared() {
        return shared;
    }

    /** Stores a new table, its links and its opening in one transaction. The keys of {@code links} are token hashes. */
    public void create(String id, String setupJson, Map<String, Viewer> links, Move opening, OptionalLong dueAt) {
        write(connection -> {
            execute(connection, "INSERT INTO game_tables (id, setup) VALUES (?, ?)", id, setupJson);
            for (Map.Entry<String, Viewer> link : links.entrySet()) {
                Integer seat = link.getValue() instanceof Seat s ? s.index() : null;
                execute(connection, "INSERT INTO links VALUES (?, ?, ?)", link.getKey(), id, seat);
            }
            insert(connection, id, opening, dueAt);
        });
    }

    /** Stores a move, or fails if its version is taken. */
    public void append(String id, Move move, OptionalLong dueAt) {
        write(connection -> insert(connection, id, move, dueAt));
    }

    public List<Move> movesAfter(String id, long version) {
        return query(
                "SELECT version, line, made_at FROM moves WHERE table_id = ? AND version > ? ORDER BY version",
                row -> new Move(row.getLong(1), row.getString(2), row.getLong(3)),
                id,
                version);
    }

    public String setupJson(String id) {
        return query("SELECT setup FROM game_tables WHERE id = ?", row -> row.getString(1), id)
                .get(0);
    }

    public Optional<Link> findLink(String tokenHash) {
        RowMapper<Link> link = row ->
                new Link(row.getString(1), row.getObject(2) == null ? Viewer.spectator() : Seat.of(row.getInt(2)));
        return query("SELECT table_id, seat FROM links WHERE token_hash = ?", link, tokenHash).stream()
                .findFirst();
    }

    /** Takes a lease on each overdue table by postponing its due time, so that no other server loads it too. */
    public List<String> claimOverdue(long now) {
        return query(
                "UPDATE game_tables SET due_at = ? WHERE due_at < ? RETURNING id",
                row -> row.getString(1),
                now + CLAIM_MILLIS,
                now - OVERDUE_MILLIS);
    }

    @Override
    public void close() {
        transactions.close();
    }

    private void createSchema(Connection connection) throws SQLException {
        if (shared) {
            // CREATE IF NOT EXISTS is not safe under concurrency, and servers may start together.
            execute(connection, "SELECT pg_advisory_xact_lock(hashtext('facedown schema'))");
        }
        for (String statement : SCHEMA) {
            execute(connection, statement);
        }
    }

    private void insert(Connection connection, String id, Move move, OptionalLong dueAt) throws SQLException {
        execute(connection, "INSERT INTO moves VALUES (?, ?, ?, ?)", id, move.version(), move.line(), move.madeAt());
        Long due = dueAt.isPresent() ? dueAt.getAsLong() : null;
        execute(connection, "UPDATE game_tables SET due_at = ? WHERE id = ?", due, id);
        if (shared) {
            execute(connection, "SELECT pg_notify(?, ?)", CHANNEL, id + " " + move.version());
        }
    }

    private void write(Write write) {
        transactions.run(connection -> {
            write.run(connection);
            return true;
        });
    }

    private <T> List<T> query(String sql, RowMapper<T> reader, Object... arguments) {
        return transactions.run(connection -> {
            try (PreparedStatement statement = connection.prepareStatement(sql);
                    ResultSet rows = bind(statement, arguments).executeQuery()) {
                List<T> all = new ArrayList<>();
                while (rows.next()) {
                    all.add(reader.read(rows));
                }
                return all;
            }
        });
    }

    private static void execute(Connection connection, String sql, @Nullable Object... arguments) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, arguments).execute();
        }
    }

    private static PreparedStatement bind(PreparedStatement statement, @Nullable Object... arguments)
            throws SQLException {
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, arguments[i]);
        }
        return statement;
    }
}
