package dev.facedown.table.internal.autoplay;

import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.internal.autoplay.Attendance.Verdict;
import dev.facedown.table.internal.table.WriteWatcher;
import java.util.ArrayList;
import java.util.Collections;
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
    /** The least time that a host leaves a person after an outage, to reconnect and send a move again. */
    public static final long GRACE_MILLIS = 10_000;

    private final int players;
    private final TimeLimits limits = new TimeLimits();
    private final Outages outages = new Outages();
    private final Attendance attendance;
    private final List<Reading> readings = new ArrayList<>();

    /** The time that {@code advance} was last given. */
    private long present = Millis.FOREVER;

    /** When a host's latest outage ended. */
    private long resumedAt = Long.MIN_VALUE;

    /** The version that these players began at. Those before it came with a save, and were other people's. */
    private long firstVersion;

    /** All that the clocks need to know of one version. */
    record Moment(long version, Timestamp madeAt, Map<Seat, Long> awaitedSince, boolean slow) {}

    /** A version, with each seat's account. */
    private record Reading(Moment moment, List<Account> accounts) {
        Account of(Seat seat) {
            return accounts.get(seat.index());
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
            update.actor()
                    .filter(actor -> holder(actor) == Holder.PERSON && moment.version() > firstVersion)
                    .ifPresent(actor -> attendance.add(actor, update.timedOut()));
        }
    }

    public synchronized void beginAt(long version) {
        firstVersion = version;
    }

    public synchronized void setResumedAt(long time) {
        resumedAt = time;
    }

    public synchronized Holder holder(Seat seat) {
        return latest().of(seat).holder();
    }

    /** Gives a seat to another holder. A person gets fresh time for a decision that is under way. */
    public synchronized void seat(Seat seat, Holder holder, long now) {
        Account account = latest().of(seat).heldBy(holder);
        if (holder == Holder.PERSON) {
            attendance.arrive(seat);
            account = latest().moment.awaitedSince().containsKey(seat) ? account.restarted(now) : account;
        }
        amend(seat, account);
    }

    /** Adds time to a seat's bank if there is one, and otherwise to its present or next decision. */
    public synchronized void extend(Seat seat, long time) {
        Account account = latest().of(seat);
        amend(
                seat,
                limits.bank.isPresent()
                        ? account.withMoreInTheBank(time, limits.bank.getAsLong())
                        : account.withExtra(time));
    }

    /** Sets the whole time for a decision that was under way in a save. */
    public synchronized void carryOver(Seat seat, long time) {
        if (latest().moment.awaitedSince().containsKey(seat)) {
            amend(seat, latest().of(seat).carryingOver(time));
        }
    }

    /** A recount would drop this, but a host sets its limits first and forgives nothing. */
    private void amend(Seat seat, Account account) {
        List<Account> accounts = new ArrayList<>(latest().accounts);
        accounts.set(seat.index(), account);
        readings.set(readings.size() - 1, new Reading(latest().moment, accounts));
    }

    private Reading latest() {
        return readings.get(readings.size() - 1);
    }

    /** Returns whether one more time-out would make a seat's person absent. */
    public synchronized boolean isOneMissFromAbsent(Seat seat) {
        return holder(seat) == Holder.PERSON && attendance.isOneMissFromAbsent(seat);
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
            Account account = reading.of(seat);
            long length = Millis.plus(limit(began, account), bankAfter(account.overtime()));
            if (length != Millis.FOREVER) {
                long deadline =
                        Math.max(after(start(began, account), length), resumedAt + Math.min(length, GRACE_MILLIS));
                // After an outage, a person gets a whole decision's time to notice that it has ended.
                Timestamp failure = outages.latest();
                long grace = limit(began, account) > 0 ? limit(began, account) : length;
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
                            start(beginning(since, latest), reading(latest).of(seat))
                                    .asOf(present),
                            deadlines.getOrDefault(seat, Millis.FOREVER),
                            now);
            best = own.compareTo(best) > 0 ? own : best;
        }
        return best;
    }

    synchronized long bankLeft(Seat seat, Moment moment, long now) {
        Long since = moment.awaitedSince().get(seat);
        Moment began = since == null ? null : beginning(since, moment);
        Account account = reading(moment).of(seat);
        long running = began == null
                ? 0
                : overtime(began, account, start(began, account).asOf(present), now);
        return bankAfter(Millis.plus(account.overtime(), running));
    }

    /** Charges the decisions that ended at this version, given the readings before it. */
    private Reading reading(Moment moment) {
        if (moment.version() < readings.size()) {
            return readings.get((int) moment.version());
        } else if (moment.version() == 0) {
            return new Reading(moment, Collections.nCopies(players, Account.NEW));
        }
        Reading before = readings.get((int) moment.version() - 1);
        List<Account> accounts = new ArrayList<>(before.accounts);
        before.moment.awaitedSince().forEach((seat, since) -> {
            if (!since.equals(moment.awaitedSince().get(seat))) {
                Moment began = beginning(since, moment);
                Account account = before.of(seat);
                long overtime = overtime(began, account, start(began, account).millis, moment.madeAt().millis);
                accounts.set(seat.index(), account.charged(overtime));
            }
        });
        return new Reading(moment, accounts.equals(before.accounts) ? before.accounts : accounts);
    }

    private Moment beginning(long since, Moment latest) {
        return since == latest.version() ? latest : readings.get((int) since).moment;
    }

    private static Timestamp start(Moment began, Account account) {
        return account.restartedAt() != null ? account.restartedAt() : began.madeAt();
    }

    private long overtime(Moment began, Account account, long from, long until) {
        return account.holder() != Holder.PERSON || !limits.bank.isPresent()
                ? 0
                : Millis.between(limit(began, account), outages.downtime().uptime(from, until));
    }

    private long limit(Moment began, Account account) {
        Long carriedOver = account.carriedOver();
        long own =
                carriedOver != null ? carriedOver : limits.forDecision(began.version() <= firstVersion, began.slow());
        return Millis.plus(own, account.extra());
    }

    private long bankAfter(long overtime) {
        return Millis.between(overtime, limits.bank.orElse(0));
    }
}
