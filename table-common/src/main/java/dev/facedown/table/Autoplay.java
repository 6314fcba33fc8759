package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.internal.autoplay.Clocks;
import dev.facedown.table.internal.autoplay.Driver;
import dev.facedown.table.internal.autoplay.Millis;
import dev.facedown.table.internal.autoplay.Schedule;
import dev.facedown.table.internal.table.LockingTable;
import dev.facedown.table.internal.table.Seats;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;

/**
 * Runs bots and enforces time limits. It is thread-safe, reads no clock and starts no thread. The host calls
 * {@link #advance} with the time, in milliseconds from any fixed origin:
 *
 * <pre>{@code
 * var autoplay = Autoplay.of(table).decisionTime(Duration.ofSeconds(30));
 * autoplay.seat(Seat.of(1), type.bot("casual", locale, RandomSource.secure()));
 * scheduler.scheduleWithFixedDelay(() -> autoplay.advance(System.currentTimeMillis()), 0, 50, MILLISECONDS);
 * }</pre>
 *
 * <p><b>A game never stalls.</b> A bot that throws, answers illegally or has no answer is logged, and its seat gets the
 * time-out move. Any other failure, such as the store's, is logged and tried again after 50 ms, then twice as long each
 * time, up to 10 s. A bot thinks on the caller's thread, and calls from other threads do all else meanwhile.
 *
 * <p><b>An outage decides no game.</b> Clocks stop from the table's first failed write to its latest, and nobody is
 * timed out until a whole decision's time after that. A race that another server won does not count.
 *
 * <p><b>A game that nobody plays has no winner.</b> With no bot seated, it is aborted once every player who is still in
 * has missed three decisions in a row, or has missed the latest one when a time-out would end the game.
 *
 * <p><b>Servers agree.</b> What is due follows from the options, the seated bots and the time of each move, and never
 * from a secret. Give each server's autoplay the same {@link #moveTimes}, and {@link #storedLines}: the store then lets
 * one of them make each move, and the others catch up and log nothing.
 *
 * <p>Each option changes this autoplay and returns it. A negative time is an {@link IllegalArgumentException}, and so
 * is a seat that the table lacks.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public final class Autoplay<C, E, V> {
    private final LockingTable<C, E, V> table;
    private final Clocks clocks;
    private final Schedule schedule;
    private final Driver driver;

    private Autoplay(LockingTable<C, E, V> table) {
        this.table = table;
        clocks = new Clocks(table.players());
        schedule = new Schedule(table, clocks, table.bots());
        driver = new Driver(table, schedule, clocks);
        table.watch(clocks);
    }

    /**
     * Returns an autoplay for this table, with no time limit yet. It needs no closing.
     *
     * @throws IllegalArgumentException if the table did not come from {@link Table.Builder#open}
     */
    public static <C, E, V> Autoplay<C, E, V> of(Table<C, E, V> table) {
        if (requireNonNull(table, "table") instanceof LockingTable<C, E, V> own) {
            return new Autoplay<>(own);
        }
        throw new IllegalArgumentException(
                "Autoplay needs the table that open() returned, and not a wrapper around it or a host's table");
    }

    /**
     * Sets how long after anyone's move the bots are asked for theirs, their interruptions included. That is people's
     * time to read what happened, and to curse. The default is 1 second.
     */
    public Autoplay<C, E, V> botPause(Duration pause) {
        long millis = Millis.of(pause, "botPause");
        clocks.set(limits -> limits.botPause = millis);
        return this;
    }

    /**
     * Sets a person's time for each decision, after which {@link Table#timeOut} plays for them. By default there is no
     * limit or, with a {@link #bank}, no time but the bank's.
     */
    public Autoplay<C, E, V> decisionTime(Duration time) {
        long millis = Millis.of(time, "decisionTime");
        clocks.set(limits -> limits.decision = OptionalLong.of(millis));
        return this;
    }

    /**
     * Sets the time for a {@linkplain Update#awaitsSlowDecision slow decision}, such as making a sculpture. The default
     * is ten times the {@link #decisionTime}.
     */
    public Autoplay<C, E, V> slowDecisionTime(Duration time) {
        long millis = Millis.of(time, "slowDecisionTime");
        clocks.set(limits -> limits.slowDecision = OptionalLong.of(millis));
        return this;
    }

    /**
     * Sets the time for the decisions that the game opens with, while people may still be arriving. A slow one that has
     * a time of its own gets the longer. By default they are like any other.
     */
    public Autoplay<C, E, V> firstDecisionTime(Duration time) {
        long millis = Millis.of(time, "firstDecisionTime");
        clocks.set(limits -> limits.firstDecision = OptionalLong.of(millis));
        return this;
    }

    /**
     * Gives each seat a reserve for the whole game, as on a chess clock. It runs once a decision's own time is up, also
     * while a bot has the seat, and the seat is timed out when both are gone. By default there is none.
     */
    public Autoplay<C, E, V> bank(Duration time) {
        long millis = Millis.of(time, "bank");
        clocks.set(limits -> limits.bank = OptionalLong.of(millis));
        return this;
    }

    /**
     * Sets where to find the time at which each version was made, as the host stored it beside the journal line. Clocks
     * then survive a restart, and are the same on every server. It must know a version's time before the table has that
     * version, the opening included and erasures excepted: if it throws, so do the methods that ask about the clocks.
     *
     * <p>By default a move counts as made at the time given to the first call that sees it, even one that only asks,
     * so give each the present time.
     *
     * @throws IllegalStateException if a method has already been given the time
     */
    public Autoplay<C, E, V> moveTimes(LongUnaryOperator millisOfVersion) {
        schedule.useMoveTimes(requireNonNull(millisOfVersion, "millisOfVersion"));
        return this;
    }

    /**
     * Sets how to read the journal lines that the store has after a version. After a failed write, autoplay
     * {@linkplain Table#catchUp catches up} on them, since another server may have been first or the line may have been
     * written after all. By default that is left to the host.
     */
    public Autoplay<C, E, V> storedLines(LongFunction<List<String>> linesAfterVersion) {
        driver.useStoredLines(requireNonNull(linesAfterVersion, "linesAfterVersion"));
        return this;
    }

    /**
     * Lets a bot play a seat from now on, at any point of the game. Give it a new bot, which is shown the seat's events
     * from the opening on. The seat has no deadline while the bot has it.
     *
     * @throws IllegalStateException if the seat already has a bot, from here or from {@link Table#seat}
     */
    public void seat(Seat seat, Bot<C, E, V> bot) {
        table.bots().seat(present(seat), requireNonNull(bot, "bot"));
    }

    /**
     * Hands a seat back to its person, with what is left of the time for its present decision. If it has no bot, this
     * does nothing.
     */
    public void release(Seat seat) {
        table.bots().release(present(seat));
    }

    /**
     * Stops all clocks, and the bots' pause, for a span of time, such as one in which the host was down. It may lie in
     * the past or overlap another, and counts once. It cannot be taken back, and a time-out that was already played
     * stands. Tell every server, and again after a restart. With a {@link #bank}, the next call that reads the clocks
     * charges the moves since the span again.
     *
     * @throws IllegalArgumentException if the span ends before it begins
     */
    public void forgive(long fromMillis, long toMillis) {
        if (toMillis < fromMillis) {
            throw new IllegalArgumentException("the span ends at " + toMillis + ", before it begins at " + fromMillis);
        }
        clocks.forgive(fromMillis, toMillis);
    }

    /**
     * Makes at most one move that is due: a time-out or an abort, or else a bot's interruption, or else an awaited
     * bot's move. It throws nothing, and costs little when nothing is due, so a game loop may call it at every frame.
     *
     * <p>A host that sleeps until the time returned must also call it after anyone else's move or failed write, and
     * after changing this autoplay. A call from within another, as by a listener, does nothing and asks for another
     * soon. If the clock steps back, the waits that are running start again.
     *
     * @return when to call again, no earlier than now; or nothing if the game is over, or waits only for people who
     *     have no deadline
     */
    public OptionalLong advance(long nowMillis) {
        return driver.advance(nowMillis);
    }

    /** Returns when each awaited person will be timed out, their bank included, by ascending seat. */
    public Map<Seat, Long> deadlines(long nowMillis) {
        return Collections.unmodifiableMap(new LinkedHashMap<>(schedule.deadlines(nowMillis)));
    }

    /**
     * Returns the {@link #deadlines} as of any viewer's update from this table, to send along with it. A {@link Store}
     * may ask about the entry that it is storing, which counts as made now.
     *
     * @throws IllegalArgumentException if the update is from further in the future than that
     */
    public Map<Seat, Long> deadlinesAfter(Update<E, V> update, long nowMillis) {
        return Collections.unmodifiableMap(new LinkedHashMap<>(schedule.deadlinesAfter(update, nowMillis)));
    }

    /**
     * Returns when a time-out or an awaited bot's move is due if nobody moves after this update, or nothing if neither
     * will be. A {@link Store} can keep it with the entry, so that a table which no server has loaded is found in time.
     * Bots' interruptions do not count, since the game goes on without them.
     *
     * @throws IllegalArgumentException as {@link #deadlinesAfter} does
     */
    public OptionalLong dueAfter(Update<E, V> update, long nowMillis) {
        return schedule.dueAfter(update, nowMillis);
    }

    /** Returns what is left in a seat's {@link #bank} at this time, which is zero if there is no bank. */
    public Duration bankLeft(Seat seat, long nowMillis) {
        return Duration.ofMillis(schedule.bankLeft(present(seat), nowMillis));
    }

    private Seat present(Seat seat) {
        Seats.requirePresent(requireNonNull(seat, "seat"), table.players());
        return seat;
    }

    @Override
    public String toString() {
        return "Autoplay[" + table + "]";
    }
}
