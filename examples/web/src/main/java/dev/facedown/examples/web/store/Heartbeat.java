package dev.facedown.examples.web.store;

import static dev.facedown.examples.web.store.Downtime.NEVER;
import static java.util.stream.Collectors.joining;

import dev.facedown.examples.web.store.Downtime.Outage;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/**
 * Finds the outages. Every server writes the time into one shared row, once a second. The first to get through after a
 * silence, a failure or a restart stores the span since the last beat as an outage, and all read it from there.
 */
public final class Heartbeat {
    public static final Duration INTERVAL = Duration.ofSeconds(1);
    public static final Duration LONGEST_SILENCE = INTERVAL.multipliedBy(3);

    /** 64 KiB that do not compress. A full database may have room for a beat and none for a move. */
    private static final String PADDING =
            Stream.generate(Tokens::generate).limit(2048).collect(joining());

    private final Database database;
    private final Clock clock;
    private final long longestSilence;
    private volatile Downtime downtime = Downtime.UNKNOWN;
    private volatile long firstLookAt = NEVER;
    private volatile long firstBeatSeen = NEVER;

    /** Takes the longest time between two beats that is not an outage. */
    public Heartbeat(Database database, Clock clock, Duration longestSilence) {
        this.database = database;
        this.clock = clock;
        this.longestSilence = longestSilence.toMillis();
    }

    public Downtime downtime() {
        return downtime;
    }

    /** Beats once, and returns whether it learnt that an outage is over. */
    public synchronized boolean beat() {
        boolean recovering = !database.isAvailable();
        if (recovering) {
            database.read(handle -> handle.execute("SELECT 1")); // The readers may be slower to reconnect.
        }
        Downtime before = downtime;
        downtime = database.probe(handle -> beat(handle, recovering));
        if (recovering) {
            database.resume();
        }
        return recovering || downtime.lastEndedAt() != before.lastEndedAt();
    }

    private Downtime beat(Handle handle, boolean recovering) {
        // These change nothing, but wait for any lock that a game would wait for.
        for (String table : List.of("game_tables", "links", "moves")) {
            handle.execute("DELETE FROM " + table + " WHERE 1 = 0");
        }
        Optional<Long> last = lockLastBeat(handle, recovering ? PADDING : "").or(() -> lastTimedMove(handle));
        if (!recovering) {
            database.requireAvailable(); // If an outage showed while this beat waited, the next must end it.
        }
        long now = clock.millis();
        long beatAt = Math.max(now, last.orElse(now));
        if (last.isPresent()) {
            boolean interrupted = recovering || now - last.get() > longestSilence;
            boolean alone = !interrupted && isStartingAlone(last.get(), now);
            // So recent a beat is another server's, or this one's before a quick restart. Only time will tell.
            if (alone && database.isShared() && now - firstLookAt <= longestSilence) {
                return new Downtime(readOutages(handle), downtime.knownUntil());
            }
            if (interrupted || alone) {
                handle.execute("INSERT INTO outages VALUES (?, ?) ON CONFLICT DO NOTHING", last.get(), beatAt);
            }
        }
        handle.execute("UPDATE heartbeat SET beat_at = ?", beatAt);
        return new Downtime(readOutages(handle), now);
    }

    /** Returns whether this server has yet to beat, and has seen no other do so. */
    private boolean isStartingAlone(long lastBeat, long now) {
        if (firstLookAt == NEVER) {
            firstLookAt = now;
            firstBeatSeen = lastBeat;
        }
        return downtime.knownUntil() == NEVER && lastBeat == firstBeatSeen;
    }

    private static Optional<Long> lockLastBeat(Handle handle, String padding) {
        String sql = """
                INSERT INTO heartbeat VALUES (1, NULL, ?)
                ON CONFLICT (id) DO UPDATE SET padding = excluded.padding RETURNING beat_at""";
        return handle.select(sql, padding).mapTo(Long.class).findOne();
    }

    /** A database of the first schema has no heartbeat, so this is when its server was last known to be up. */
    private static Optional<Long> lastTimedMove(Handle handle) {
        String sql = """
                SELECT max(made_at) FROM moves
                WHERE table_id IN (SELECT id FROM game_tables WHERE due_at IS NOT NULL)""";
        return handle.select(sql).mapTo(Long.class).findOne();
    }

    private List<Outage> readOutages(Handle handle) {
        List<Outage> newer = handle.select(
                        "SELECT began_at, ended_at FROM outages WHERE ended_at > ? ORDER BY ended_at",
                        downtime.lastEndedAt())
                .map((row, context) -> new Outage(row.getLong(1), row.getLong(2)))
                .list();
        return Stream.concat(downtime.outages().stream(), newer.stream()).toList();
    }
}
