package dev.facedown.table.internal.autoplay;

import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.internal.autoplay.Attendance.Verdict;
import dev.facedown.table.internal.table.WriteWatcher;
import java.util.List;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * The players' clocks at each version. They follow from the times of the moves and of failed writes, and from what a
 * spectator knows, so they give no secret away. No method calls the table or the host, so a store or a listener can ask
 * without risk of a deadlock.
 */
public final class Clocks implements WriteWatcher {
    /** The least time that a host leaves a person after an outage, to reconnect and send a move again. */
    public static final long GRACE_MILLIS = 10_000;

    private final TimeLimits limits = new TimeLimits();
    private final Outages outages = new Outages();
    private final Attendance attendance;
    private final Ledger ledger;

    /** The time that {@code advance} was last given. */
    private long present = Millis.FOREVER;

    /** When a host's latest outage ended. */
    private long resumedAt = Long.MIN_VALUE;

    public Clocks(int players) {
        attendance = new Attendance(players);
        ledger = new Ledger(players, limits, outages.downtime());
    }

    public synchronized void set(Consumer<TimeLimits> change) {
        change.accept(limits);
        ledger.recountFrom(Long.MIN_VALUE);
    }

    public synchronized void forgive(long from, long to) {
        outages.forgive(from, to);
    }

    @Override
    public synchronized void writeFailed() {
        outages.writeFailed();
    }

    @Override
    public synchronized void storeWasDown() {
        outages.confirm();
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
        outages.stamp(now);
    }

    synchronized long lastVersion() {
        return ledger.lastVersion();
    }

    /** Takes in the next version. Any other is one that a second thread has just added. */
    synchronized void add(Moment moment, Update<?, ?> update) {
        if (moment.version == ledger.lastVersion() + 1) {
            ledger.add(moment);
            Seat actor = update.actor().orElse(null);
            if (actor != null && holder(actor) == Holder.PERSON && moment.version > ledger.firstVersion) {
                attendance.add(actor, update.timedOut());
            }
        }
    }

    public synchronized void beginAt(long version) {
        ledger.firstVersion = version;
    }

    public synchronized void setResumedAt(long time) {
        resumedAt = time;
    }

    public synchronized Holder holder(Seat seat) {
        return account(seat).holder();
    }

    /** Gives a seat to another holder. A person gets fresh time for a decision that is under way. */
    public synchronized void seat(Seat seat, Holder holder, long now) {
        Account account = account(seat).heldBy(holder);
        if (holder == Holder.PERSON) {
            attendance.arrive(seat);
            account = ledger.latest().awaits(seat) ? account.restarted(now) : account;
        }
        ledger.amend(seat, account);
    }

    /** Adds time to a seat's bank if there is one, and otherwise to its present or next decision. */
    public synchronized void extend(Seat seat, long time) {
        Account account = account(seat);
        ledger.amend(
                seat,
                limits.bank.isPresent()
                        ? account.withMoreInTheBank(time, limits.bank.getAsLong())
                        : account.withExtra(time));
    }

    /** Sets the whole time for a decision that was under way in a save. */
    public synchronized void carryOver(Seat seat, long time) {
        if (ledger.latest().awaits(seat)) {
            ledger.amend(seat, account(seat).carryingOver(time));
        }
    }

    private Account account(Seat seat) {
        return ledger.account(seat, ledger.latest());
    }

    /** Returns whether one more time-out would make a seat's person absent. */
    public synchronized boolean isOneMissFromAbsent(Seat seat) {
        return holder(seat) == Holder.PERSON && attendance.isOneMissFromAbsent(seat);
    }

    /** Returns a version as it was first taken in. */
    synchronized Moment known(long version) {
        return ledger.known(version);
    }

    synchronized Moment latest() {
        return ledger.latest();
    }

    synchronized void setPresent(long now) {
        present = now;
    }

    synchronized long present() {
        return present;
    }

    /** Notes that all which the running waits count from has happened by now, whatever time it was given. */
    synchronized void waitsHaveBegun(Moment latest, long now) {
        latest.madeAt.isPastAt(now);
        for (int i = 0; i < latest.awaited.size(); i++) {
            ledger.beginning(latest.awaited.get(i), latest).madeAt.isPastAt(now);
        }
        Timestamp failure = outages.latest();
        if (failure != null) {
            failure.isPastAt(now);
        }
    }

    synchronized long botsMoveAt(Moment moment) {
        return outages.forgivenByHost().after(moment.madeAt.earliest(), limits.botPause);
    }

    /** Returns when each awaited seat's time is up, leaving out those whose time has no limit. */
    synchronized SortedMap<Seat, Long> deadlines(Moment moment) {
        List<Account> accounts = ledger.accountsAt(moment);
        SortedMap<Seat, Long> deadlines = new TreeMap<>();
        for (Seat seat : moment.awaited) {
            Moment began = ledger.beginning(seat, moment);
            Account account = accounts.get(seat.index());
            if (length(began, account) != Millis.FOREVER) {
                deadlines.put(seat, deadline(began, account));
            }
        }
        return deadlines;
    }

    /** Returns the first of the {@link #deadlines} of the seats that are not exempt. It is asked at every frame. */
    synchronized OptionalLong firstDeadline(Moment moment, Predicate<Seat> exempt) {
        List<Account> accounts = ledger.accountsAt(moment);
        boolean any = false;
        long first = Millis.FOREVER;
        for (int i = 0; i < moment.awaited.size(); i++) {
            Seat seat = moment.awaited.get(i);
            Moment began = ledger.beginning(seat, moment);
            Account account = accounts.get(seat.index());
            if (length(began, account) != Millis.FOREVER && !exempt.test(seat)) {
                any = true;
                first = Math.min(first, deadline(began, account));
            }
        }
        return any ? OptionalLong.of(first) : OptionalLong.empty();
    }

    /** Returns all the time that a decision may take, with the bank's. */
    private long length(Moment began, Account account) {
        return Millis.plus(ledger.limit(began, account), bankAfter(account.overtime()));
    }

    private long deadline(Moment began, Account account) {
        long length = length(began, account);
        long deadline = Math.max(after(account.start(began), length), resumedAt + Math.min(length, GRACE_MILLIS));
        Timestamp failure = outages.latest();
        if (failure == null) {
            return deadline;
        }
        // After an outage, a person gets a whole decision's time to notice that it has ended.
        long limit = ledger.limit(began, account);
        return Math.max(deadline, after(failure, limit > 0 ? limit : length));
    }

    private long after(Timestamp start, long length) {
        return outages.downtime().after(start.asOf(present), length);
    }

    /** Returns whether any of these seats is still playing. */
    synchronized Verdict attendance(List<Seat> seats, Moment latest, long now) {
        SortedMap<Seat, Long> deadlines = deadlines(latest);
        Verdict best = Verdict.ABSENT;
        for (Seat seat : seats) {
            Verdict own = latest.awaits(seat)
                    ? attendance.of(seat, startOf(seat, latest), deadlines.getOrDefault(seat, Millis.FOREVER), now)
                    : attendance.of(seat);
            best = own.compareTo(best) > 0 ? own : best;
        }
        return best;
    }

    synchronized long bankLeft(Seat seat, Moment moment, long now) {
        Account account = ledger.account(seat, moment);
        long running = moment.awaits(seat)
                ? ledger.overtime(ledger.beginning(seat, moment), account, startOf(seat, moment), now)
                : 0;
        return bankAfter(Millis.plus(account.overtime(), running));
    }

    /** Returns the time that an awaited seat's wait counts from. */
    private long startOf(Seat seat, Moment moment) {
        return ledger.account(seat, moment)
                .start(ledger.beginning(seat, moment))
                .asOf(present);
    }

    private long bankAfter(long overtime) {
        return Millis.between(overtime, limits.bank.orElse(0));
    }
}
