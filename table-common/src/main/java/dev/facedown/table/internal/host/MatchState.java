package dev.facedown.table.internal.host;

import dev.facedown.table.GameType;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.Store;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.host.Occupant;
import dev.facedown.table.internal.autoplay.Clocks;
import dev.facedown.table.internal.autoplay.Mover;
import dev.facedown.table.internal.autoplay.Schedule;
import dev.facedown.table.internal.host.log.Entry;
import dev.facedown.table.internal.host.log.Fact;
import dev.facedown.table.internal.host.log.Heartbeat;
import dev.facedown.table.internal.table.LockingTable;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a match's log adds up to. It does no I/O, and follows from the log and the heartbeat alone, so every server
 * agrees on it. Times are uptimes, but for those named {@code clock}: the {@link Clocks} run on the match's own time,
 * and so know nothing of pauses and outages.
 *
 * <p>Only the holder of the match's lock changes it. The monitor lets others read it while that thread is storing.
 */
final class MatchState<C, E, V> {
    final LockingTable<C, E, V> table;
    final Seating<C, E, V> seating;
    final Limits limits = new Limits();
    private final Clocks clocks;
    private final Schedule schedule;
    private final Mover mover;

    /** By their uptime. */
    private final NavigableMap<Long, Entry> pauses = new TreeMap<>();

    private volatile Entry last;
    private long version = -1;
    private boolean paused;
    private Optional<Seat> pauseChangedBy = Optional.empty();
    private long recoveredAtClock = Long.MIN_VALUE;

    MatchState(String id, GameType<C, E, V> type, List<Entry> log, Store<E, V> store, HostOptions options) {
        last = log.get(0);
        Fact.Created created = (Fact.Created) last.fact();
        table = own(type.restore(Limits.save(String.join("\n", Entry.lines(log))))
                .random(options.random().apply(id))
                .store(store)
                .open());
        if (created.occupants().size() != table.players() || !(log.get(1).fact() instanceof Fact.Moved)) {
            throw last.damaged("the game's opening must follow, with a seat for each occupant");
        }
        clocks = new Clocks(table.players());
        clocks.set(created.timing()::applyTo);
        long opening = last.revision();
        clocks.beginAt(log.stream()
                        .filter(entry -> entry.revision() == opening && entry.fact() instanceof Fact.Moved)
                        .count()
                - 1);
        schedule = new Schedule(null, clocks, table.bots());
        mover = new Mover(table, schedule, clocks);
        seating = new Seating<>(type, created, table.bots(), clocks, options);
        addAll(log.subList(1, log.size()));
    }

    private static <C, E, V> LockingTable<C, E, V> own(Table<C, E, V> table) {
        if (table instanceof LockingTable<C, E, V> own) {
            return own;
        }
        throw new IllegalArgumentException("a game's type must open this library's own tables, and no wrapper");
    }

    Entry last() {
        return last;
    }

    /**
     * Takes in entries from the storage, and skips those that it has.
     *
     * @throws SaveException with the code {@code erased} if it needs them all, from position 0
     */
    synchronized void catchUp(List<Entry> entries) {
        int from = entries.get(0).position();
        List<String> lines = Entry.lines(entries);
        table.catchUp(lines);
        addAll(entries.subList(last.position() + 1 - from, entries.size()));
        if (from == 0) {
            limits.recount(lines);
        }
    }

    private void addAll(List<Entry> entries) {
        List<Update<E, V>> updates = table.updatesSince(Viewer.spectator(), version);
        if (updates.size() != Entry.lines(entries).size()) {
            throw last.damaged("a later line is blank or repeated");
        }
        add(entries, updates.iterator());
    }

    /** Adds new entries, given an update for each line among them. */
    synchronized void add(List<Entry> entries, Iterator<Update<E, V>> updates) {
        for (Entry entry : entries) {
            if (entry.fact() instanceof Fact.Moved moved) {
                addVersion(updates.next(), moved.line(), entry.clock());
            } else {
                addChange(entry);
            }
            last = entry;
        }
    }

    private void addVersion(Update<E, V> update, String line, long clock) {
        schedule.add(update, clock);
        version = update.version();
        paused &= !update.awaitedSince().isEmpty();
        if (version == 0 || update.erased()) {
            seating.seatNewBots(clock);
        }
        if (!update.erased()) {
            limits.countMove(line);
        }
    }

    private void addChange(Entry entry) {
        Fact fact = entry.fact();
        if (fact instanceof Fact.AboutSeat about && about.seat().index() >= table.players()) {
            throw entry.damaged("the table has no such seat");
        } else if (fact instanceof Fact.Extended extended) {
            clocks.extend(extended.seat(), extended.millis());
        } else if (fact instanceof Fact.TimeLeft left) {
            clocks.carryOver(left.seat(), left.millis());
        } else if (fact instanceof Fact.Seated seated) {
            seating.seat(seated.seat(), seated.occupant(), entry.clock());
        } else if (fact instanceof Fact.StoodIn stoodIn) {
            seating.standIn(stoodIn.seat(), stoodIn.level(), entry.clock());
        } else if (fact instanceof Fact.Returned returned) {
            seating.endStandIn(returned.seat(), entry.clock());
        } else if (fact instanceof Fact.Recovered) {
            recoveredAtClock = entry.clock();
        } else if (fact instanceof Fact.Paused pause) {
            paused = true;
            pauseChangedBy = pause.by();
            pauses.putIfAbsent(entry.at(), entry);
        } else if (fact instanceof Fact.Resumed resumption) {
            paused = false;
            pauseChangedBy = resumption.by();
        }
        limits.countChange(fact);
    }

    synchronized boolean isPaused() {
        return paused;
    }

    synchronized Optional<Seat> pauseChangedBy() {
        return pauseChangedBy;
    }

    synchronized List<Occupant> occupants() {
        return seating.occupants();
    }

    synchronized Set<Seat> standIns() {
        return seating.standIns();
    }

    synchronized long clockAt(long uptime) {
        return last.clock() + (paused ? 0 : Math.max(0, uptime - last.at()));
    }

    synchronized long bankLeft(Seat seat, long now) {
        return schedule.bankLeft(seat, clockAt(now));
    }

    synchronized SortedMap<Seat, Long> deadlines(Heartbeat beat) {
        allowForOutages(beat);
        SortedMap<Seat, Long> deadlines = schedule.deadlines(last.clock());
        if (paused) {
            deadlines.clear();
        }
        deadlines.replaceAll((seat, clock) -> uptimeAt(clock));
        return deadlines;
    }

    /** Returns when there is next something to do. */
    synchronized OptionalLong nextDue(Heartbeat beat) {
        allowForOutages(beat);
        return uptimeAt(schedule.nextDue(last.clock()));
    }

    /** Returns when a time-out or an awaited bot will be due, if this update is the next version. */
    synchronized OptionalLong dueAfter(Update<E, V> update, long now) {
        return uptimeAt(schedule.dueAfter(update, clockAt(now)));
    }

    /** Makes at most one move, and returns when to call again. A bot may think meanwhile, so this holds no monitor. */
    OptionalLong moveIfDue(long now, Heartbeat beat) {
        allowForOutages(beat);
        return paused ? OptionalLong.empty() : uptimeAt(mover.moveIfDue(clockAt(now)));
    }

    private synchronized void allowForOutages(Heartbeat beat) {
        // The clock has kept pace with the uptime only until the first pause since then.
        Map.Entry<Long, Entry> pause = pauses.ceilingEntry(beat.resumedAt());
        Entry inStep = pause == null ? last : pause.getValue();
        clocks.setResumedAt(Math.max(recoveredAtClock, inStep.clock() + beat.resumedAt() - inStep.at()));
    }

    private synchronized OptionalLong uptimeAt(OptionalLong clock) {
        return clock.isPresent() && !paused ? OptionalLong.of(uptimeAt(clock.getAsLong())) : OptionalLong.empty();
    }

    private long uptimeAt(long clock) {
        return last.at() + clock - last.clock();
    }
}
