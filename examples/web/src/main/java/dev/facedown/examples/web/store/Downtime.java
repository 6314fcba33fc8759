package dev.facedown.examples.web.store;

import java.time.Duration;
import java.util.List;

/**
 * The times at which nobody could move, as this server last read them.
 *
 * @param outages in order, with no overlap
 * @param knownUntil the time of this server's last heartbeat. An outage may have begun since.
 */
public record Downtime(List<Outage> outages, long knownUntil) {
    static final long NEVER = Long.MIN_VALUE;

    public static final Downtime UNKNOWN = new Downtime(List.of(), NEVER);

    /** Time for a client to reconnect and send its unanswered command again. The page tries at most 8 seconds apart. */
    public static final Duration GRACE = Duration.ofSeconds(15);

    /** A span in which no server was up, or the database took no writes. */
    public record Outage(long beganAt, long endedAt) {}

    /** Returns a deadline, or the end of the grace after the last outage if that is later. */
    public long withGrace(long deadline) {
        return Math.max(deadline, lastEndedAt() + GRACE.toMillis());
    }

    long lastEndedAt() {
        return outages.isEmpty() ? NEVER : outages.get(outages.size() - 1).endedAt();
    }
}
