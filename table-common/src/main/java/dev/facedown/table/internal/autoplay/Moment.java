package dev.facedown.table.internal.autoplay;

import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import java.util.List;
import java.util.Map;

/** All that the clocks need to know of one version. One is kept for every version, so it holds no map. */
final class Moment {
    static final int NOT_AWAITED = -1;

    final long version;
    final Timestamp madeAt;
    final boolean slow;

    /** Ascending. */
    final List<Seat> awaited;

    private final long[] since;

    Moment(Update<?, ?> update, Timestamp madeAt) {
        this.version = update.version();
        this.madeAt = madeAt;
        this.slow = update.awaitsSlowDecision();
        Map<Seat, Long> waits = update.awaitedSince();
        Seat[] seats = new Seat[waits.size()];
        since = new long[seats.length];
        int next = 0;
        for (Map.Entry<Seat, Long> wait : waits.entrySet()) {
            seats[next] = wait.getKey();
            since[next++] = wait.getValue();
        }
        awaited = List.of(seats);
    }

    /** Returns the version at which a seat's decision began, or {@link #NOT_AWAITED}. */
    long since(Seat seat) {
        int index = awaited.indexOf(seat);
        return index < 0 ? NOT_AWAITED : since[index];
    }

    boolean awaits(Seat seat) {
        return awaited.contains(seat);
    }
}
