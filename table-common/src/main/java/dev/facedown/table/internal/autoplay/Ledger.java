package dev.facedown.table.internal.autoplay;

import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Every version, with each seat's {@link Account} at it. New downtime changes what past decisions took from the bank.
 * Those are charged again only when an account is next read, and only from the first that can have changed. Guarded by
 * {@link Clocks}.
 */
final class Ledger {
    private final List<Account> newAccounts;
    private final TimeLimits limits;
    private final Downtime downtime;
    private final List<Line> lines = new ArrayList<>();

    /** How many of the lines have accounts that are up to date. */
    private int counted;

    /** The version that these players began at. Those before it came with a save, and were other people's. */
    long firstVersion;

    private static final class Line {
        final Moment moment;

        /** The latest time of any move up to this one. Unlike the moves' own times, it never steps back. */
        final long latestTime;

        List<Account> accounts = List.of();

        Line(Moment moment, long latestTime) {
            this.moment = moment;
            this.latestTime = latestTime;
        }
    }

    Ledger(int players, TimeLimits limits, Downtime downtime) {
        this.newAccounts = Collections.nCopies(players, Account.NEW);
        this.limits = limits;
        this.downtime = downtime;
    }

    long lastVersion() {
        return lines.size() - 1L;
    }

    Moment known(long version) {
        return lines.get((int) version).moment;
    }

    Moment latest() {
        return known(lastVersion());
    }

    void add(Moment moment) {
        long before = lines.isEmpty() ? Long.MIN_VALUE : lines.get(lines.size() - 1).latestTime;
        lines.add(new Line(moment, Math.max(before, moment.madeAt.millis)));
    }

    /** Has the decisions that ended at this time or later charged again. With no bank, nothing is ever charged. */
    void recountFrom(long time) {
        if (limits.bank.isPresent()) {
            counted = Math.min(counted, Millis.countBefore(time, lines, line -> line.latestTime));
        }
    }

    /** Returns the accounts by seat, at a known version or at the next. */
    List<Account> accountsAt(Moment moment) {
        long changedFrom = downtime.takeEarliestChange();
        if (changedFrom != Millis.FOREVER) {
            recountFrom(changedFrom);
        }
        for (; counted <= Math.min(moment.version, lastVersion()); counted++) {
            Line line = lines.get(counted);
            line.accounts = charge(line.moment);
        }
        return moment.version <= lastVersion() ? lines.get((int) moment.version).accounts : charge(moment);
    }

    Account account(Seat seat, Moment moment) {
        return accountsAt(moment).get(seat.index());
    }

    /** A recount would drop this, but a host sets its limits first and forgives nothing. */
    void amend(Seat seat, Account account) {
        List<Account> accounts = new ArrayList<>(accountsAt(latest()));
        accounts.set(seat.index(), account);
        lines.get(lines.size() - 1).accounts = accounts;
    }

    /** Charges the decisions that ended at this version, given the accounts before it. */
    @SuppressWarnings("ReferenceEquality") // Versions share their accounts until one changes.
    private List<Account> charge(Moment moment) {
        if (moment.version == 0) {
            return newAccounts;
        }
        Line before = lines.get((int) moment.version - 1);
        List<Account> accounts = before.accounts;
        for (int i = 0; i < before.moment.awaited.size(); i++) {
            Seat seat = before.moment.awaited.get(i);
            if (before.moment.since(seat) != moment.since(seat)) {
                Moment began = beginning(seat, before.moment);
                Account account = accounts.get(seat.index());
                Account charged =
                        account.charged(overtime(began, account, account.start(began).millis, moment.madeAt.millis));
                if (charged != account) {
                    accounts = accounts == before.accounts ? new ArrayList<>(accounts) : accounts;
                    accounts.set(seat.index(), charged);
                }
            }
        }
        return accounts;
    }

    /** Returns the version at which an awaited seat's decision began. */
    Moment beginning(Seat seat, Moment moment) {
        long since = moment.since(seat);
        return since == moment.version ? moment : known(since);
    }

    /** Returns what a decision takes from the bank between two times. */
    long overtime(Moment began, Account account, long from, long until) {
        return account.holder() != Holder.PERSON || !limits.bank.isPresent()
                ? 0
                : Millis.between(limit(began, account), downtime.uptime(from, until));
    }

    /** Returns how long a decision may take before it draws on the bank. */
    long limit(Moment began, Account account) {
        Long carriedOver = account.carriedOver();
        long own = carriedOver != null ? carriedOver : limits.forDecision(began.version <= firstVersion, began.slow);
        return Millis.plus(own, account.extra());
    }
}
