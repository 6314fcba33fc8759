package dev.facedown.table.internal.autoplay;

import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.internal.autoplay.Attendance.Verdict;
import dev.facedown.table.internal.table.WriteWatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * The players' clocks at each version. They follow from the times of the moves and of failed writes, and from what a
 * spectator knows, so they give no secret away. No method calls the table or the host, so a store or a listener can ask
 * without risk of a deadlock.
 */
public final class Clocks implements WriteWatcher {
    private final int players;
    private final TimeLimits limits = new TimeLimits();
    private final Outages outages = new Outages();
    private final Attendance attendance;
    private final List<Reading> readings = new ArrayList<>();

    /** The time that {@code advance} was last given. */
    private long present = Millis.FOREVER;

    /** All that the clocks need to know of one version. */
    record Moment(long version, Timestamp madeAt, Map<Seat, Long> awaitedSince, boolean slow) {}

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
        this.attendance = new Attendance(players);
    }

    public synchronized void set(Consumer<TimeLimits> change) {
        change.accept(limits);
        recount();
    }

    public synchronized void forgive(long from, long to) {
        outages.forgive(from, to);
        recount();
    }

    @Override
    public synchronized void writeFailed() {
        outages.writeFailed();
    }

    @Override
    public synchronized void storeWasDown() {
        if (outages.confirm()) {
            recount();
        }
    }

    @Override
    public synchronized void versionTaken() {
        outages.versionTaken();
    }

    /** Has the latest failure stamped again, if it got this time. */
    synchronized void failedLate(long stampedAt) {
        outages.restamp(stampedAt);
    }

    /** Returns whether a write has failed that may yet prove to be a lost race. */
    synchronized boolean hasDoubtfulFailure() {
        return outages.isInDoubt();
    }

    /** Gives this time to the writes that have failed since the last call. */
    synchronized void stampFailures(long now) {
        if (outages.stamp(now)) {
            recount();
        }
    }

    private void recount() {
        List<Reading> old = List.copyOf(readings);
        readings.clear();
        old.forEach(reading -> readings.add(reading(reading.moment)));
    }

    synchronized long lastVersion() {
        return readings.size() - 1L;
    }

    /** Takes in the next version. Any other is one that a second thread has just added. */
    synchronized void add(Moment moment, Update<?, ?> update) {
        if (moment.version() == readings.size()) {
            readings.add(reading(moment));
            update.actor().ifPresent(actor -> attendance.add(actor, update.timedOut()));
        }
    }

    /** Returns a version as it was first taken in. */
    synchronized Moment known(long version) {
        return readings.get((int) version).moment;
    }

    synchronized void setPresent(long now) {
        present = now;
    }

    synchronized long present() {
        return present;
    }

    /** Notes that all which the running waits count from has happened by now, whatever time it was given. */
    synchronized void waitsHaveBegun(Moment latest, long now) {
        latest.madeAt().isPastAt(now);
        latest.awaitedSince()
                .values()
                .forEach(since -> beginning(since, latest).madeAt().isPastAt(now));
        Timestamp failure = outages.latest();
        if (failure != null) {
            failure.isPastAt(now);
        }
    }

    synchronized long botsMoveAt(Moment moment) {
        return outages.forgivenByHost().after(moment.madeAt().earliest(), limits.botPause);
    }

    /** Returns when each awaited seat's time is up, leaving out those whose time has no limit. */
    synchronized SortedMap<Seat, Long> deadlines(Moment moment) {
        Reading reading = reading(moment);
        SortedMap<Seat, Long> deadlines = new TreeMap<>();
        moment.awaitedSince().forEach((seat, since) -> {
            Moment began = beginning(since, moment);
            long length = Millis.plus(limit(began), bankAfter(reading.overtime[seat.index()]));
            if (length != Millis.FOREVER) {
                long deadline = after(began.madeAt(), length);
                // After an outage, a person gets a whole decision's time to notice that it has ended.
                Timestamp failure = outages.latest();
                long grace = limit(began) > 0 ? limit(began) : length;
                deadlines.put(seat, failure == null ? deadline : Math.max(deadline, after(failure, grace)));
            }
        });
        return deadlines;
    }

    private long after(Timestamp start, long length) {
        return outages.downtime().after(start.asOf(present), length);
    }

    /** Returns whether any of these seats is still playing. */
    synchronized Verdict attendance(List<Seat> seats, Moment latest, long now) {
        Map<Seat, Long> deadlines = deadlines(latest);
        Verdict best = Verdict.ABSENT;
        for (Seat seat : seats) {
            Long since = latest.awaitedSince().get(seat);
            Verdict own = since == null
                    ? attendance.of(seat)
                    : attendance.of(
                            seat,
                            beginning(since, latest).madeAt().asOf(present),
                            deadlines.getOrDefault(seat, Millis.FOREVER),
                            now);
            best = own.compareTo(best) > 0 ? own : best;
        }
        return best;
    }

    synchronized long bankLeft(Seat seat, Moment moment, long now) {
        Long since = moment.awaitedSince().get(seat);
        Moment began = since == null ? null : beginning(since, moment);
        long running = began == null ? 0 : overtime(began, began.madeAt().asOf(present), now);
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
                Moment began = beginning(since, moment);
                long charged = overtime(began, began.madeAt().millis, moment.madeAt().millis);
                overtime[seat.index()] = Millis.plus(overtime[seat.index()], charged);
            }
        });
        return new Reading(moment, overtime);
    }

    private Moment beginning(long since, Moment latest) {
        return since == latest.version() ? latest : readings.get((int) since).moment;
    }

    private long overtime(Moment began, long from, long until) {
        return Millis.between(limit(began), outages.downtime().uptime(from, until));
    }

    private long limit(Moment began) {
        return limits.forDecision(began.version() == 0, began.slow());
    }

    private long bankAfter(long overtime) {
        return Millis.between(overtime, limits.bank.orElse(0));
    }
}
