package dev.facedown.examples.web.store;

import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.HandleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The schema and the games' SQL, which are the same for SQLite and PostgreSQL. <b>The moves' lines hold every
 * secret.</b> A call that fails throws a {@link DatabaseException}. After an outage, writes are refused until a
 * {@link Heartbeat} gets through.
 */
public class Database implements AutoCloseable {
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
                line TEXT NOT NULL, made_at BIGINT NOT NULL, PRIMARY KEY (table_id, version))""",
            "CREATE TABLE IF NOT EXISTS heartbeat (id INTEGER PRIMARY KEY, beat_at BIGINT, padding TEXT NOT NULL)",
            "CREATE TABLE IF NOT EXISTS outages (began_at BIGINT NOT NULL, ended_at BIGINT PRIMARY KEY)");

    public record Move(long version, String line, long madeAt) {}

    public record Link(String tableId, Viewer viewer) {}

    private final boolean shared;
    private final Backend backend;
    private final CircuitBreaker breaker = new CircuitBreaker();

    /**
     * Opens a database, and creates the tables that it lacks.
     *
     * @throws IllegalArgumentException if it could not keep the games: SQLite in memory, or PostgreSQL not in UTF-8
     */
    public Database(String url) {
        shared = url.startsWith(PostgresBackend.PREFIX);
        backend = shared ? new PostgresBackend(url) : new SqliteBackend(url);
        try {
            backend.write(this::createSchema);
        } catch (RuntimeException failure) {
            backend.close();
            throw failure;
        }
    }

    public static boolean supports(String url) {
        return url.startsWith(PostgresBackend.PREFIX) || url.startsWith(SqliteBackend.PREFIX);
    }

    /** Returns whether a write failed because its primary key is taken, such as a move's version or a table's id. */
    public static boolean isConflict(@Nullable Throwable failure) {
        return failure instanceof DatabaseException database && database.kind == DatabaseException.Kind.CONFLICT;
    }

    /** Returns whether other servers may use this database too, which only PostgreSQL allows. */
    public boolean isShared() {
        return shared;
    }

    /** Returns false during an outage, when writes are refused without being tried. */
    public boolean isAvailable() {
        return !breaker.isTripped();
    }

    /** Throws during an outage, as a write would. */
    public void requireAvailable() {
        breaker.throwIfTripped();
    }

    /** Stores a new table, its links and its opening in one transaction. The keys of {@code links} are token hashes. */
    public void create(String id, String setupJson, Map<String, Viewer> links, Move opening, OptionalLong dueAt) {
        update(handle -> {
            handle.execute("INSERT INTO game_tables (id, setup) VALUES (?, ?)", id, setupJson);
            links.forEach((tokenHash, viewer) -> insertLink(handle, id, tokenHash, viewer));
            insertMove(handle, id, opening, dueAt);
        });
        backend.announce(id, opening.version());
    }

    /** Stores a link to a table that exists, unless the link does too. */
    public void addLink(String tokenHash, Link link) {
        update(handle -> insertLink(handle, link.tableId(), tokenHash, link.viewer()));
    }

    /** Stores a move, or fails if its version is taken. */
    public void append(String id, Move move, OptionalLong dueAt) {
        update(handle -> insertMove(handle, id, move, dueAt));
        backend.announce(id, move.version());
    }

    public List<Move> movesAfter(String id, long version) {
        String sql = "SELECT version, line, made_at FROM moves WHERE table_id = ? AND version > ? ORDER BY version";
        return read(handle -> handle.select(sql, id, version)
                .map((row, context) -> new Move(row.getLong(1), row.getString(2), row.getLong(3)))
                .list());
    }

    public boolean hasTable(String id) {
        return read(handle -> handle.select("SELECT count(*) FROM game_tables WHERE id = ?", id)
                        .mapTo(int.class)
                        .one()
                > 0);
    }

    public String setupJson(String id) {
        return read(handle -> handle.select("SELECT setup FROM game_tables WHERE id = ?", id)
                .mapTo(String.class)
                .one());
    }

    public Optional<Link> findLink(String tokenHash) {
        return read(handle -> handle.select("SELECT table_id, seat FROM links WHERE token_hash = ?", tokenHash)
                .map((row, context) -> new Link(
                        row.getString(1), row.getObject(2) == null ? Viewer.spectator() : Seat.of(row.getInt(2))))
                .findOne());
    }

    /** Takes a lease on each overdue table by postponing its due time, so that no other server loads it too. */
    public List<String> claimOverdue(long now) {
        String sql = "UPDATE game_tables SET due_at = ? WHERE due_at < ? RETURNING id";
        return write(handle -> handle.select(sql, now + CLAIM_MILLIS, now - OVERDUE_MILLIS)
                .mapTo(String.class)
                .list());
    }

    /** Ends a lease with the time at which the table is really due, unless a move or another claim has ended it. */
    public void releaseClaim(String id, long claimedAt, OptionalLong dueAt) {
        String sql = "UPDATE game_tables SET due_at = ? WHERE id = ? AND due_at = ?";
        update(handle -> handle.execute(sql, dueAt, id, claimedAt + CLAIM_MILLIS));
    }

    @Override
    public void close() {
        backend.close();
    }

    <T> T read(HandleCallback<T, RuntimeException> query) {
        return breaker.watch(() -> backend.read(query));
    }

    /** Writes even during an outage, to learn whether it is over. */
    <T> T probe(HandleCallback<T, RuntimeException> work) {
        return breaker.watch(() -> backend.write(work));
    }

    void resume() {
        breaker.reset();
    }

    private boolean createSchema(Handle handle) {
        if (shared) {
            // CREATE IF NOT EXISTS is not safe under concurrency, and servers may start together.
            handle.execute("SET LOCAL lock_timeout = 0");
            handle.execute("SELECT pg_advisory_xact_lock(hashtext('facedown schema'))");
        }
        SCHEMA.forEach(handle::execute);
        return true;
    }

    private static void insertLink(Handle handle, String id, String tokenHash, Viewer viewer) {
        handle.createUpdate("INSERT INTO links VALUES (?, ?, ?) ON CONFLICT DO NOTHING")
                .bind(0, tokenHash)
                .bind(1, id)
                .bind(2, viewer instanceof Seat seat ? Integer.valueOf(seat.index()) : null)
                .execute();
    }

    private static void insertMove(Handle handle, String id, Move move, OptionalLong dueAt) {
        handle.execute("INSERT INTO moves VALUES (?, ?, ?, ?)", id, move.version(), move.line(), move.madeAt());
        handle.execute("UPDATE game_tables SET due_at = ? WHERE id = ?", dueAt, id);
    }

    private void update(HandleConsumer<RuntimeException> work) {
        write(work.asCallback());
    }

    private <T> T write(HandleCallback<T, RuntimeException> work) {
        requireAvailable();
        return probe(handle -> {
            requireAvailable(); // An outage may have shown while this write waited for a connection.
            return work.withHandle(handle);
        });
    }
}
