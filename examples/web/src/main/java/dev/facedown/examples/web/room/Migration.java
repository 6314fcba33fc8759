package dev.facedown.examples.web.room;

import static java.util.stream.Collectors.joining;

import dev.facedown.examples.web.store.Directory;
import dev.facedown.examples.web.store.Directory.Place;
import dev.facedown.table.JsonException;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.host.Host;
import dev.facedown.table.host.MatchSetup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.slf4j.LoggerFactory;

/**
 * Moves the games of a database from 0.1.0 or 0.2.0 into a host. The old rows stay until one last transaction, so a
 * migration that is cut short goes on at the next start.
 */
public final class Migration {
    /** The least time that anyone is left, to reconnect. */
    private static final long GRACE_MILLIS = 15_000;

    private record Move(String line, long madeAt) {}

    private final Handle sql;
    private final Host host;
    private final Duration botPause;

    /** When the old server was last known to be up. Its clocks stopped there. */
    private final long stoppedAt;

    /** Takes a host whose clock stands still, so that a long migration costs nobody time. */
    public Migration(Handle sql, Host host, Duration botPause) {
        this.sql = sql;
        this.host = host;
        this.botPause = botPause;
        // The first schema has neither table.
        sql.execute("CREATE TABLE IF NOT EXISTS heartbeat (beat_at BIGINT)");
        sql.execute("CREATE TABLE IF NOT EXISTS outages (began_at BIGINT, ended_at BIGINT)");
        stoppedAt = number("""
                SELECT coalesce((SELECT max(beat_at) FROM heartbeat), (SELECT max(made_at) FROM moves
                    WHERE table_id IN (SELECT id FROM game_tables WHERE due_at IS NOT NULL)), 0)""");
    }

    public static boolean isNeeded(Handle sql) {
        return sql.queryMetadata(
                        tables -> tables.getTables(null, tables.getConnection().getSchema(), "moves", null))
                .mapToMap()
                .findFirst()
                .isPresent();
    }

    public void run() {
        Map<String, TableSetup> tables = sql.select("SELECT id, setup FROM game_tables")
                .map((row, context) -> Map.entry(row.getString(1), TableSetup.fromJson(row.getString(2))))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
        List<String> unreadable = new ArrayList<>();
        tables.forEach((id, setup) -> {
            try {
                // After an interrupted migration, the old server may have been started again.
                long moves = number("SELECT count(*) FROM moves WHERE table_id = ?", id);
                if (host.find(id)
                        .filter(match -> match.table().version() + 1 >= moves)
                        .isEmpty()) {
                    host.delete(id);
                    createMatch(id, setup);
                }
            } catch (SaveException damaged) {
                LoggerFactory.getLogger(Migration.class)
                        .warn(
                                "Table {} cannot be played, and is kept in unreadable_moves: {}",
                                id,
                                damaged.getMessage());
                unreadable.add(id);
            }
        });
        sql.useTransaction(same -> replaceOldRows(tables, unreadable));
    }

    private void createMatch(String id, TableSetup setup) {
        List<Move> moves = sql.select("SELECT line, made_at FROM moves WHERE table_id = ? ORDER BY version", id)
                .map((row, context) -> new Move(row.getString(1), row.getLong(2)))
                .list();
        Save save = Save.of(moves.stream().map(Move::line).collect(joining("\n")));
        MatchSetup match = setup.match(Set.of()).botPause(botPause);
        if (setup.turnSeconds() > 0) {
            var table = setup.type().restore(save).open();
            Update<?, ?> latest = table.updateAt(Viewer.spectator(), table.version());
            for (Map.Entry<Seat, Long> awaited : latest.awaitedSince().entrySet()) {
                long used = uptimeSince(moves.get(awaited.getValue().intValue()).madeAt());
                long left = setup.timeFor(awaited.getKey(), latest).toMillis() - used;
                match = match.timeLeft(awaited.getKey(), Duration.ofMillis(Math.max(left, GRACE_MILLIS)));
            }
        }
        host.create(id, setup.type(), match, save);
    }

    private long uptimeSince(long time) {
        long down = number("""
                SELECT coalesce(sum(ended_at - CASE WHEN began_at > ? THEN began_at ELSE ? END), 0)
                FROM outages WHERE ended_at > ?""", time, time, time);
        return Math.max(0, stoppedAt - time - down);
    }

    private void replaceOldRows(Map<String, TableSetup> tables, List<String> unreadable) {
        tables.forEach((id, setup) -> setup.people().forEach(seat -> Directory.addPerson(sql, new Place(id, seat), 0)));
        tables.forEach(this::dropRefusedLanguage);
        sql.execute("""
                UPDATE people SET token_hash = links.token_hash FROM links
                WHERE links.table_id = people.table_id AND links.seat = people.seat AND people.token_hash IS NULL""");
        for (String id : unreadable) {
            sql.execute("CREATE TABLE IF NOT EXISTS unreadable_moves AS SELECT * FROM moves WHERE 1 = 0");
            sql.execute("INSERT INTO unreadable_moves SELECT * FROM moves WHERE table_id = ?", id);
        }
        List.of("TABLE moves", "TABLE heartbeat", "TABLE outages", "INDEX game_tables_due")
                .forEach(old -> sql.execute("DROP " + old));
        sql.execute("ALTER TABLE game_tables DROP COLUMN due_at");
    }

    /** 0.2.0 took a code such as "cz", and played as with none. A rematch would now be refused for it. */
    private void dropRefusedLanguage(String id, TableSetup setup) {
        try {
            setup.type().completeRules(setup.rules());
        } catch (JsonException refused) {
            sql.execute(
                    "UPDATE game_tables SET setup = ? WHERE id = ?",
                    setup.withoutRule("language").toJson(),
                    id);
        }
    }

    private long number(String query, Object... arguments) {
        return sql.select(query, arguments).mapTo(long.class).one();
    }
}
