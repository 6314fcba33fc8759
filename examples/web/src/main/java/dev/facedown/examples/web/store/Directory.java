package dev.facedown.examples.web.store;

import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;

/** Each table's setup, links and people. The SQL is the same for SQLite and PostgreSQL. */
public final class Directory {
    private static final List<String> SCHEMA =
            List.of("CREATE TABLE IF NOT EXISTS game_tables (id TEXT PRIMARY KEY, setup TEXT NOT NULL)", """
            CREATE TABLE IF NOT EXISTS links (
                token_hash TEXT PRIMARY KEY, table_id TEXT NOT NULL REFERENCES game_tables, seat INTEGER)""", """
            CREATE TABLE IF NOT EXISTS people (
                table_id TEXT NOT NULL REFERENCES game_tables, seat INTEGER NOT NULL,
                token_hash TEXT, claim_hash TEXT, seen_at BIGINT NOT NULL, PRIMARY KEY (table_id, seat))""");

    /** Where a token leads, or led until it was spent. */
    public record Link(String tokenHash, String tableId, Viewer viewer) {}

    /** A seat at a table. */
    public record Place(String tableId, Seat seat) {}

    /**
     * Whoever has a seat that is not a bot's.
     *
     * @param tokenHash of the seat's one token that is not spent. At a rematch there is none until its player asks.
     * @param claimHash tells whether a device is the one that claimed the seat
     * @param seenAt when they were last connected. While they are, it is kept a little in the future.
     */
    public record Person(
            @Nullable String tokenHash, @Nullable String claimHash, long seenAt) {}

    private final Database database;

    public Directory(Database database) {
        this.database = database;
    }

    public static void createSchema(Handle handle) {
        SCHEMA.forEach(handle::execute);
    }

    /** Stores a table with its people and links, unless it is there. */
    public void create(String id, String setupJson, Map<Seat, Long> seenAt, List<Link> links) {
        database.write(handle -> {
            handle.execute("INSERT INTO game_tables (id, setup) VALUES (?, ?) ON CONFLICT DO NOTHING", id, setupJson);
            seenAt.forEach((seat, time) -> addPerson(handle, new Place(id, seat), time));
            links.forEach(link -> addLink(handle, link));
            return true;
        });
    }

    public static void addPerson(Handle handle, Place place, long seenAt) {
        String sql = "INSERT INTO people (table_id, seat, seen_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
        handle.execute(sql, place.tableId, place.seat.index(), seenAt);
    }

    /** Stores a spectator's link, or a seat's first. It does nothing if the seat has one. */
    public void addLink(Link link) {
        database.write(handle -> addLink(handle, link));
    }

    private static boolean addLink(Handle handle, Link link) {
        String sql = "UPDATE people SET token_hash = ? WHERE table_id = ? AND seat = ? AND token_hash IS NULL";
        boolean free = !(link.viewer instanceof Seat seat)
                || handle.execute(sql, link.tokenHash, link.tableId, seat.index()) == 1;
        return free && insert(handle, link);
    }

    /** Gives a seat a new token in place of this link's. It does nothing if the link is spent. */
    public void swap(Link old, String tokenHash, String claimHash) {
        String sql = "UPDATE people SET token_hash = ?, claim_hash = ? WHERE table_id = ? AND token_hash = ?";
        database.write(handle -> handle.execute(sql, tokenHash, claimHash, old.tableId, old.tokenHash) == 1
                && insert(handle, new Link(tokenHash, old.tableId, old.viewer)));
    }

    private static boolean insert(Handle handle, Link link) {
        return handle.createUpdate("INSERT INTO links VALUES (?, ?, ?) ON CONFLICT DO NOTHING")
                        .bind(0, link.tokenHash)
                        .bind(1, link.tableId)
                        .bind(2, link.viewer instanceof Seat seat ? Integer.valueOf(seat.index()) : null)
                        .execute()
                == 1;
    }

    public void setSeenAt(Map<Place, Long> times) {
        database.write(handle -> {
            PreparedBatch batch = handle.prepareBatch("UPDATE people SET seen_at = ? WHERE table_id = ? AND seat = ?");
            times.forEach((place, time) -> batch.add(time, place.tableId, place.seat.index()));
            return batch.execute();
        });
    }

    public Optional<String> setupJson(String id) {
        return database.read(handle -> handle.select("SELECT setup FROM game_tables WHERE id = ?", id)
                .mapTo(String.class)
                .findOne());
    }

    public Optional<Link> findLink(String tokenHash) {
        return database.read(handle -> handle.select("SELECT table_id, seat FROM links WHERE token_hash = ?", tokenHash)
                .map((row, context) -> new Link(
                        tokenHash,
                        row.getString(1),
                        row.getObject(2) == null ? Viewer.spectator() : Seat.of(row.getInt(2))))
                .findOne());
    }

    public Map<Seat, Person> people(String id) {
        String sql = "SELECT seat, token_hash, claim_hash, seen_at FROM people WHERE table_id = ?";
        return database.read(handle -> handle.select(sql, id)
                .map((row, context) -> Map.entry(
                        Seat.of(row.getInt(1)), new Person(row.getString(2), row.getString(3), row.getLong(4))))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }
}
