package dev.facedown.table.internal.autoplay;

import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.internal.table.BotSeats;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Says when each thing is due at a table. It gives the {@link Clocks} each version, with the time of its move. */
public final class Schedule {
    /** Null if a host adds each version itself. */
    private final @Nullable Table<?, ?, ?> table;

    private final Clocks clocks;
    private final BotSeats<?, ?, ?> bots;
    private final Predicate<Seat> hasBot;
    private volatile @Nullable LongUnaryOperator moveTimes;

    public Schedule(@Nullable Table<?, ?, ?> table, Clocks clocks, BotSeats<?, ?, ?> bots) {
        this.table = table;
        this.clocks = clocks;
        this.bots = bots;
        this.hasBot = bots::plays;
    }

    public void useMoveTimes(LongUnaryOperator moveTimes) {
        if (clocks.lastVersion() >= 0) {
            throw new IllegalStateException("set moveTimes before the first call that takes the time");
        }
        this.moveTimes = moveTimes;
    }

    /** Takes in the next version, which was made at this time. */
    public void add(Update<?, ?> update, long madeAt) {
        clocks.add(moment(update, madeAt), update);
    }

    /** Returns the table's present version. */
    Moment latest(long now) {
        clocks.stampFailures(now);
        if (table != null && clocks.lastVersion() < table.version()) {
            for (Update<?, ?> update : table.updatesSince(Viewer.spectator(), clocks.lastVersion())) {
                // The host keeps no time for an erasure.
                add(update, update.erased() ? now : madeAt(update.version(), now));
            }
        }
        return clocks.latest();
    }

    /** Returns any version of the table, or the one that its store is being given, which may never be committed. */
    private Moment momentOf(Update<?, ?> update, long now) {
        long next = latest(now).version + 1;
        if (update.version() > next) {
            throw new IllegalArgumentException("the table has no version " + update.version());
        }
        return update.version() == next ? moment(update, now) : clocks.known(update.version());
    }

    private long madeAt(long version, long now) {
        LongUnaryOperator stored = moveTimes;
        try {
            return stored == null ? now : stored.applyAsLong(version);
        } catch (RuntimeException failure) {
            throw new IllegalStateException("moveTimes gave no time for version " + version, failure);
        }
    }

    /** An erasure is no move, so the bots' pause goes on from the version before it. */
    private Moment moment(Update<?, ?> update, long madeAt) {
        return new Moment(update, update.erased() ? clocks.known(update.version() - 1).madeAt : new Timestamp(madeAt));
    }

    public SortedMap<Seat, Long> deadlines(long now) {
        return deadlines(latest(now));
    }

    public SortedMap<Seat, Long> deadlinesAfter(Update<?, ?> update, long now) {
        return deadlines(momentOf(update, now));
    }

    SortedMap<Seat, Long> deadlines(Moment moment) {
        SortedMap<Seat, Long> deadlines = clocks.deadlines(moment);
        deadlines.keySet().removeIf(hasBot);
        return deadlines;
    }

    public long bankLeft(Seat seat, long now) {
        return clocks.bankLeft(seat, latest(now), now);
    }

    public OptionalLong dueAfter(Update<?, ?> update, long now) {
        Moment moment = momentOf(update, now);
        return firstDue(moment, firstTimeOut(moment), awaitsABot(moment));
    }

    /** Returns when the next time-out is due, or the bots are to be asked, their interruptions included. */
    public OptionalLong nextDue(long now) {
        Moment moment = latest(now);
        return firstDue(moment, firstTimeOut(moment), anyBotToAsk(moment));
    }

    OptionalLong firstTimeOut(Moment moment) {
        return clocks.firstDeadline(moment, hasBot);
    }

    boolean anyBotToAsk(Moment moment) {
        return bots.anyToAsk(moment.version, moment.awaited);
    }

    private boolean awaitsABot(Moment moment) {
        for (int i = 0; i < moment.awaited.size(); i++) {
            if (bots.plays(moment.awaited.get(i))) {
                return true;
            }
        }
        return false;
    }

    OptionalLong firstDue(Moment moment, OptionalLong timeOut, boolean botsToAsk) {
        return botsToAsk
                ? OptionalLong.of(Math.min(timeOut.orElse(Millis.FOREVER), clocks.botsMoveAt(moment)))
                : timeOut;
    }
}
