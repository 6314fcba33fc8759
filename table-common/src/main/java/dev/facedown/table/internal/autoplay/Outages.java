package dev.facedown.table.internal.autoplay;

import org.jspecify.annotations.Nullable;

/**
 * Turns a table's failed writes into downtime: the span from the first to the latest failure at one version. A table
 * has no clock, so a failure gets the time of the next call that brings one. It counts at once, and is taken back if it
 * proves to be a lost race. Guarded by {@link Clocks}.
 */
final class Outages {
    private final Downtime byHost = new Downtime();
    private final Downtime certain = new Downtime();

    /** With the span of the failures that may yet prove to be a lost race. */
    private Downtime assumed = certain;

    private @Nullable Long first;
    private @Nullable Timestamp latestCertain;
    private @Nullable Timestamp latestDoubtful;

    // What the table has reported since the last call that brought the time.
    private boolean newCertain;
    private boolean newDoubtful;
    private boolean newVersion;

    Downtime downtime() {
        return assumed;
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
        certain.add(from, to);
        assumed.add(from, to);
    }

    void writeFailed() {
        newDoubtful = true;
    }

    void restamp(long stampedAt) {
        newDoubtful |= latestDoubtful != null && latestDoubtful.millis == stampedAt;
        newCertain |= latestCertain != null && latestCertain.millis == stampedAt;
    }

    /** Makes the failures so far certain, and returns whether any had a time. */
    boolean confirm() {
        newCertain |= newDoubtful;
        newDoubtful = false;
        Timestamp doubtful = latestDoubtful;
        if (first == null || doubtful == null) {
            return false;
        }
        if (first < doubtful.millis) {
            certain.add(first, doubtful.millis);
        }
        latestCertain = doubtful;
        dropDoubtful();
        return true;
    }

    void versionTaken() {
        newDoubtful = false;
        newVersion = true;
        dropDoubtful();
    }

    /** Gives the new failures this time, and returns whether any of them is certain. */
    boolean stamp(long now) {
        boolean anyCertain = newCertain;
        boolean anyDoubtful = newDoubtful;
        if (anyCertain) {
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
        return anyCertain;
    }

    private void failedAt(long now) {
        first = first == null ? now : Math.min(first, now);
        latestDoubtful = new Timestamp(now);
        assumed = certain.with(first, now);
    }

    private void dropDoubtful() {
        latestDoubtful = null;
        assumed = certain;
    }
}
