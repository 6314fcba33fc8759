package dev.facedown.table.internal.autoplay;

import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Table;
import dev.facedown.table.internal.autoplay.Clocks.Moment;
import dev.facedown.table.internal.table.TableLog;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Makes the move that is due, and tries again after any failure. It takes no lock, since a move runs the host's bots,
 * store and listeners: a call that finds another under way is told to come back.
 */
public final class Driver {
    private static final long FIRST_WAIT_MILLIS = 50;
    private static final long LONGEST_WAIT_MILLIS = 10_000;

    private final Table<?, ?, ?> table;
    private final Schedule schedule;
    private final BotSeats<?, ?, ?> bots;
    private final AtomicBoolean underWay = new AtomicBoolean();
    private volatile LongFunction<List<String>> storedLines = version -> List.of();
    private @Nullable Failure failure;

    /** The last attempt, which failed with the table at this version. */
    private record Failure(long version, Throwable cause, long waitMillis, long retryAt) {}

    public Driver(Table<?, ?, ?> table, Schedule schedule, BotSeats<?, ?, ?> bots) {
        this.table = table;
        this.schedule = schedule;
        this.bots = bots;
    }

    public void useStoredLines(LongFunction<List<String>> storedLines) {
        this.storedLines = storedLines;
    }

    public OptionalLong advance(long now) {
        if (!underWay.compareAndSet(false, true)) {
            return OptionalLong.of(Millis.plus(now, FIRST_WAIT_MILLIS));
        }
        try {
            return attemptUnlessBackingOff(now);
        } finally {
            underWay.set(false);
        }
    }

    private OptionalLong attemptUnlessBackingOff(long now) {
        Failure last = failure;
        long version = table.version();
        if (last != null && last.version() == version && now < last.retryAt()) {
            return OptionalLong.of(last.retryAt());
        }
        failure = null;
        try {
            if (last != null) {
                recoverFrom(last);
                version = table.version();
            }
            moveIfDue(schedule.latest(now), now);
            Moment latest = schedule.latest(now);
            OptionalLong due = schedule.firstDue(latest, bots.anyToAsk(latest));
            return due.isPresent() && due.getAsLong() < now ? OptionalLong.of(now) : due;
        } catch (Throwable cause) {
            // Errors too: a scheduler would swallow one, and never call again.
            long wait = last != null && last.version() == version
                    ? Math.min(last.waitMillis() * 2, LONGEST_WAIT_MILLIS)
                    : FIRST_WAIT_MILLIS;
            failure = new Failure(version, cause, wait, Millis.plus(now, wait));
            if (!(cause instanceof StoreException)) {
                log(failure);
            }
            return OptionalLong.of(failure.retryAt());
        }
    }

    /** Only now can a failed store be told from a lost race, in which another server has taken the version. */
    private void recoverFrom(Failure last) {
        try {
            List<String> lines = storedLines.apply(table.version());
            if (!lines.isEmpty()) {
                table.catchUp(lines);
            }
        } finally {
            if (last.cause() instanceof StoreException && table.version() == last.version()) {
                log(last);
            }
        }
    }

    private void log(Failure failed) {
        TableLog.failed(() -> "Autoplay could not move at " + table + ", and will try again", failed.cause());
    }

    private void moveIfDue(Moment latest, long now) {
        Optional<Seat> late = schedule.deadlines(latest).entrySet().stream()
                .filter(deadline -> deadline.getValue() <= now)
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
        if (late.isPresent()) {
            timeOut(late.get(), latest);
        } else if (bots.anyToAsk(latest) && schedule.botsMoveAt(latest) <= now) {
            // Interruptions go first, or an awaited bot would always beat them to it.
            bots.interrupt(latest);
            if (table.version() == latest.version()) {
                bots.playAwaited(latest).ifPresent(seat -> timeOut(seat, latest));
            }
        }
    }

    private void timeOut(Seat seat, Moment latest) {
        Result<?> result = table.timeOut(seat, latest.version());
        if (table.version() == latest.version()) {
            result.orThrow(); // Nobody moved first, so the game is at fault. Backing off beats asking again at once.
        }
    }
}
