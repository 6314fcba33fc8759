package dev.facedown.table.internal.autoplay;

import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The players' clocks at each version. They follow from the times of the moves and from what a spectator knows, and
 * from nothing else, so servers agree on them and they give no secret away. No method calls the table or the host, so a
 * store or a listener can ask without risk of a deadlock.
 */
public final class Clocks {
    private final int players;
    private final TimeLimits limits = new TimeLimits();
    private final Downtime downtime = new Downtime();
    private final List<Reading> readings = new ArrayList<>();

    /** All that the clocks need to know of one version. */
    record Moment(long version, long madeAt, Map<Seat, Long> awaitedSince, boolean slow) {}

    /** A version, with the time that each seat's finished decisions have taken beyond their limits. Never changed. */
    private static final class Reading {
        final Moment moment;
        final long[] overtime;

        Reading(Moment moment, long[] overtime) {
            this.moment = moment;
            this.overtime = overtime;
        }
    }

    public Clocks(int players) {
        this.players = players;
    }

    public synchronized void set(Consumer<TimeLimits> change) {
        change.accept(limits);
        recount();
    }

    public synchronized void forgive(long from, long to) {
        downtime.add(from, to);
        recount();
    }

    private void recount() {
        List<Reading> old = List.copyOf(readings);
        readings.clear();
        old.forEach(reading -> add(reading.moment));
    }

    synchronized long lastVersion() {
        return readings.size() - 1L;
    }

    /** Takes in the next version. Any other is one that a second thread has just added. */
    synchronized void add(Moment moment) {
        if (moment.version() == readings.size()) {
            readings.add(reading(moment));
        }
    }

    /** Returns a version as it was first taken in, or null if it has not been. */
    synchronized @Nullable Moment known(long version) {
        return version < readings.size() ? readings.get((int) version).moment : null;
    }

    synchronized long botsMoveAt(Moment moment) {
        return downtime.after(moment.madeAt(), limits.botPause);
    }

    /** Returns when each awaited seat's time is up, leaving out those whose time has no limit. */
    synchronized SortedMap<Seat, Long> deadlines(Moment moment) {
        Reading reading = reading(moment);
        SortedMap<Seat, Long> deadlines = new TreeMap<>();
        moment.awaitedSince().forEach((seat, since) -> {
            Moment began = beginning(since, moment);
            long length = Millis.plus(limit(began), bankAfter(reading.overtime[seat.index()]));
            if (length != Millis.FOREVER) {
                deadlines.put(seat, downtime.after(began.madeAt(), length));
            }
        });
        return deadlines;
    }

    synchronized long bankLeft(Seat seat, Moment moment, long now) {
        Long since = moment.awaitedSince().get(seat);
        long running = since == null ? 0 : overtime(beginning(since, moment), now);
        return bankAfter(Millis.plus(reading(moment).overtime[seat.index()], running));
    }

    /** Charges the decisions that ended at this version, given the readings before it. */
    private Reading reading(Moment moment) {
        if (moment.version() == 0) {
            return new Reading(moment, new long[players]);
        }
        Reading before = readings.get((int) moment.version() - 1);
        long[] overtime = before.overtime.clone();
        before.moment.awaitedSince().forEach((seat, since) -> {
            if (!since.equals(moment.awaitedSince().get(seat))) {
                long charged = overtime(beginning(since, moment), moment.madeAt());
                overtime[seat.index()] = Millis.plus(overtime[seat.index()], charged);
            }
        });
        return new Reading(moment, overtime);
    }

    private Moment beginning(long since, Moment latest) {
        return since == latest.version() ? latest : readings.get((int) since).moment;
    }

    private long overtime(Moment began, long until) {
        return Millis.between(limit(began), downtime.uptime(began.madeAt(), until));
    }

    private long limit(Moment began) {
        return limits.forDecision(began.version() == 0, began.slow());
    }

    private long bankAfter(long overtime) {
        return Millis.between(overtime, limits.bank.orElse(0));
    }
}
