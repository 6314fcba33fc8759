package dev.facedown.table.internal.autoplay;

/**
 * When something happened. A clock that steps back puts that time in the future, and a wait that began at it would last
 * as long again as the step. So the wait counts from when the step was noticed. Guarded by {@link Clocks}.
 */
final class Timestamp {
    /** Servers whose clocks differ by less than this still agree on every deadline. */
    private static final long SKEW_MILLIS = 60_000;

    final long millis;
    private long earliest;

    Timestamp(long millis) {
        this.millis = millis;
        this.earliest = millis;
    }

    /** Notes that it had already happened at this time. */
    void isPastAt(long now) {
        earliest = Math.min(earliest, now);
    }

    long earliest() {
        return earliest;
    }

    /** Returns the time to count a person's wait from. A clock that is put right again makes it the true one. */
    long asOf(long now) {
        return Millis.between(now, millis) > SKEW_MILLIS ? earliest : millis;
    }
}
