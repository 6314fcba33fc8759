package dev.facedown.table.internal.autoplay;

import org.jspecify.annotations.Nullable;

/**
 * Turns a table's failed writes into downtime: the span from the first to the latest failure at one version. A table
 * has no clock, so a failure gets the time of the next call that brings one. It counts at once, and is taken back if it
 * proves to be a lost race. Guarded by {@link Clocks}.
 */
final class Outages {
    private final Downtime byHost = new Downtime();

    /** All of it. The span of the failures that may yet prove to be a lost race is only assumed. */
    private final Downtime downtime = new Downtime();

    private @Nullable Long first;
    private @Nullable Timestamp latestCertain;
    private @Nullable Timestamp latestDoubtful;

    // What the table has reported since the last call that brought the time.
    private boolean newCertain;
    private boolean newDoubtful;
    private boolean newVersion;

    Downtime downtime() {
        return downtime;
    }

    /** For the bots, which need no time to notice that an outage has ended. */
    Downtime forgivenByHost() {
        return byHost;
    }

    /** Returns the latest failed write that counts, if there is one. */
    @Nullable
    Timestamp latest() {
        return latestDoubtful != null ? latestDoubtful : latestCertain;
    }

    boolean isInDoubt() {
        return newDoubtful || latestDoubtful != null;
    }

    void forgive(long from, long to) {
        byHost.add(from, to);
        downtime.add(from, to);
    }

    void writeFailed() {
        newDoubtful = true;
    }

    void restamp(long stampedAt) {
        newDoubtful |= latestDoubtful != null && latestDoubtful.millis == stampedAt;
        newCertain |= latestCertain != null && latestCertain.millis == stampedAt;
    }

    /** Makes the failures so far certain. */
    void confirm() {
        newCertain |= newDoubtful;
        newDoubtful = false;
        Timestamp doubtful = latestDoubtful;
        if (first == null || doubtful == null) {
            return;
        }
        dropDoubtful();
        if (first < doubtful.millis) {
            downtime.add(first, doubtful.millis);
        }
        latestCertain = doubtful;
    }

    void versionTaken() {
        newDoubtful = false;
        newVersion = true;
        dropDoubtful();
    }

    /** Gives the new failures this time. */
    void stamp(long now) {
        boolean anyDoubtful = newDoubtful;
        if (newCertain) {
            failedAt(now);
            confirm();
        }
        first = newVersion ? null : first;
        if (anyDoubtful) {
            failedAt(now);
        }
        newCertain = false;
        newDoubtful = false;
        newVersion = false;
    }

    private void failedAt(long now) {
        first = first == null ? now : Math.min(first, now);
        latestDoubtful = new Timestamp(now);
        downtime.assume(first, now);
    }

    private void dropDoubtful() {
        latestDoubtful = null;
        downtime.dropAssumption();
    }
}
