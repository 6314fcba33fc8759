package dev.facedown.table.internal.autoplay;

import dev.facedown.table.Seat;
import dev.facedown.table.internal.table.LockingTable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** Makes the one move that is due at a table: a time-out or an abort, or else a bot's move. */
public final class Mover {
    public static final long SOON_MILLIS = 50;

    /** How long awaited bots wait for one that is thinking, on another thread, of an interruption. */
    private static final long PATIENCE_MILLIS = 1000;

    private final LockingTable<?, ?, ?> table;
    private final Schedule schedule;
    private final Clocks clocks;
    private final TimeOuts timeOuts;

    public Mover(LockingTable<?, ?, ?> table, Schedule schedule, Clocks clocks) {
        this.table = table;
        this.schedule = schedule;
        this.clocks = clocks;
        this.timeOuts = new TimeOuts(table, clocks);
    }

    /** Returns when to call again. */
    public OptionalLong moveIfDue(long now) {
        Moment before = schedule.latest(now);
        clocks.waitsHaveBegun(before, now);
        OptionalLong timeOut = schedule.firstTimeOut(before);
        if (timeOut.isPresent() && timeOut.getAsLong() <= now) {
            Map<Seat, Long> deadlines = schedule.deadlines(before);
            Optional<Seat> late = deadlines.entrySet().stream()
                    .filter(deadline -> deadline.getValue() <= now)
                    .min(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey);
            // Another thread may just have forgiven the time, or seated a bot.
            if (late.isPresent() && !timeOuts.play(late.get(), before, now)) {
                return OptionalLong.of(Collections.max(deadlines.values()));
            }
        } else {
            boolean botsToAsk = schedule.anyBotToAsk(before);
            if (!botsToAsk || now < clocks.botsMoveAt(before)) {
                return schedule.firstDue(before, timeOut, botsToAsk);
            } else if (!moveBots(before, now)) {
                return soonAfter(now);
            }
        }
        // Other threads may have brought a later time while a bot was thinking.
        OptionalLong due = schedule.nextDue(clocks.present());
        return due.isPresent() && due.getAsLong() < now ? OptionalLong.of(now) : due;
    }

    /** Returns false if nothing can happen until a bot on another thread has answered. */
    private boolean moveBots(Moment latest, long now) {
        List<Seat> awaited = latest.awaited;
        if (table.bots().anyIsWeighingAnInterruption(awaited)
                && now < Millis.plus(clocks.botsMoveAt(latest), PATIENCE_MILLIS)) {
            return false;
        }
        table.bots().move(latest.version, awaited);
        return table.version() != latest.version || !schedule.anyBotToAsk(latest);
    }

    static OptionalLong soonAfter(long now) {
        return OptionalLong.of(Millis.plus(now, SOON_MILLIS));
    }
}
