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
 * A driver that runs the bots and enforces the time limits at one {@link Table}. Use it for a single game in one
 * process. A {@link dev.facedown.table.host.Host} does the same for many durable games, and adds pauses and stand-in
 * bots.
 *
 * <p>An autoplay is thread-safe, reads no clock and starts no thread. Call {@link #advance} from a timer or a game
 * loop, and pass the current time in milliseconds from any fixed origin:
 *
 * <pre>{@code
 * var autoplay = Autoplay.of(table).decisionTime(Duration.ofSeconds(30));
 * autoplay.seat(Seat.of(1), type.bot("casual", locale, RandomSource.secure()));
 * scheduler.scheduleWithFixedDelay(() -> autoplay.advance(System.currentTimeMillis()), 0, 50, MILLISECONDS);
 * }</pre>
 *
 * <p>Each option changes this autoplay and returns it. A negative duration throws {@link IllegalArgumentException}, and
 * so does a seat that the table does not have.
 *
 * <h2>Bots</h2>
 *
 * <p>A bot thinks on the thread that called {@code advance}. While the bot thinks, calls from other threads can do
 * everything else that is due. If a bot throws, chooses an illegal command, or chooses none while it is awaited, the
 * failure is logged and the seat gets the time-out move.
 *
 * <h2>Failures and outages</h2>
 *
 * <p>Any other failure, such as a failure of the table's {@link Store}, is logged, and the move is tried again. The
 * first retry comes after 50 milliseconds. The delay then doubles each time, up to 10 seconds.
 *
 * <p>Nobody loses time because the store is down. The clocks do not count the time between the table's first failed
 * write and its latest failed write. After the latest one, each player has at least a whole decision's time. A write
 * that failed because another server moved first does not count as an outage. An autoplay knows of no other outage
 * unless you call {@link #forgive}.
 *
 * <h2>Abandoned games</h2>
 *
 * <p>An autoplay aborts a game that everyone has left, so that nobody wins merely by being timed out last. It does so
 * only if no bot is seated. It looks at the players who have not resigned or been eliminated, and aborts in two cases:
 *
 * <ul>
 *   <li>Each of them has missed three decisions in a row.
 *   <li>A time-out would end the game, and each of them has missed their latest decision or has never moved.
 * </ul>
 *
 * <h2>Several servers</h2>
 *
 * <p>What is due depends only on the options, the seated bots and the time of each move. It never depends on a secret.
 * To run one game on several servers, give each server's autoplay the same {@link #moveTimes} and {@link #storedLines}.
 * The store's unique key then lets one server make each move. The other servers catch up, and log no failure.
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
     * Creates an autoplay for a table, with no time limits yet. An autoplay does not need to be closed.
     *
     * @throws IllegalArgumentException if the table did not come from {@link Table.Builder#open}, as with a wrapper or
     *     the table of a hosted match
     */
    public static <C, E, V> Autoplay<C, E, V> of(Table<C, E, V> table) {
        if (requireNonNull(table, "table") instanceof LockingTable<C, E, V> own) {
            return new Autoplay<>(own);
        }
        throw new IllegalArgumentException(
                "Autoplay needs the table that open() returned, and not a wrapper around it or a host's table");
    }

    /**
     * Sets how long the bots wait after anyone's move. The pause gives people time to read what happened, and to
     * interrupt. The default is 1 second.
     *
     * <p>The pause also applies to a bot's own interruptions, such as a curse in Barbarossa.
     */
    public Autoplay<C, E, V> botPause(Duration pause) {
        long millis = Millis.of(pause, "botPause");
        clocks.set(limits -> limits.botPause = millis);
        return this;
    }

    /**
     * Sets how long a person has for each decision. When the time is up, {@link Table#timeOut} plays for that person.
     *
     * <p>By default there is no limit. If you set only a {@link #bank}, all of a person's time comes from the bank.
     */
    public Autoplay<C, E, V> decisionTime(Duration time) {
        long millis = Millis.of(time, "decisionTime");
        clocks.set(limits -> limits.decision = OptionalLong.of(millis));
        return this;
    }

    /**
     * Sets how long a person has for a {@linkplain Update#awaitsSlowDecision slow decision}, such as making a sculpture
     * in Barbarossa. The default is ten times the {@link #decisionTime}.
     */
    public Autoplay<C, E, V> slowDecisionTime(Duration time) {
        long millis = Millis.of(time, "slowDecisionTime");
        clocks.set(limits -> limits.slowDecision = OptionalLong.of(millis));
        return this;
    }

    /**
     * Sets how long a person has for the decisions that the game opens with, when people may still be arriving. By
     * default those decisions have their usual time.
     *
     * <p>If an opening decision is a slow decision with a time limit of its own, the longer of the two times applies.
     */
    public Autoplay<C, E, V> firstDecisionTime(Duration time) {
        long millis = Millis.of(time, "firstDecisionTime");
        clocks.set(limits -> limits.firstDecision = OptionalLong.of(millis));
        return this;
    }

    /**
     * Gives each seat a reserve of time for the whole game, as on a chess clock. The bank starts to run when a
     * decision's own time is up, and the seat is timed out when the bank is empty too. By default there is no bank.
     *
     * <p>The bank also runs while a bot has the seat.
     */
    public Autoplay<C, E, V> bank(Duration time) {
        long millis = Millis.of(time, "bank");
        clocks.set(limits -> limits.bank = OptionalLong.of(millis));
        return this;
    }

    /**
     * Sets the function that gives the time at which each version was made. Store that time beside each journal line.
     * The clocks then survive a restart, and are the same on every server.
     *
     * <p>By default, an autoplay timestamps a move with the time passed to the first call that sees the move. That call
     * may be a mere query, such as {@link #deadlines}, so always pass the current time.
     *
     * <p>The function must know a version's time before the table has that version. It is asked about the opening too,
     * but never about an erasure. If the function throws, the methods that report on the clocks throw
     * {@link IllegalStateException}.
     *
     * @throws IllegalStateException if you have already called a method that takes the current time
     */
    public Autoplay<C, E, V> moveTimes(LongUnaryOperator millisOfVersion) {
        schedule.useMoveTimes(requireNonNull(millisOfVersion, "millisOfVersion"));
        return this;
    }

    /**
     * Sets the function that reads the stored journal lines after a given version. After a failed write, the autoplay
     * passes those lines to {@link Table#catchUp}. Another server may have moved first, or the failed write may have
     * succeeded after all.
     *
     * <p>By default the autoplay does not catch up, and you must call {@code catchUp} yourself.
     */
    public Autoplay<C, E, V> storedLines(LongFunction<List<String>> linesAfterVersion) {
        driver.useStoredLines(requireNonNull(linesAfterVersion, "linesAfterVersion"));
        return this;
    }

    /**
     * Lets a bot play a seat from now on. You can seat a bot at any point in the game. The seat has no deadline while
     * the bot plays it.
     *
     * <p>Pass a new bot, because the bot is shown all of the seat's events from the opening on.
     *
     * @throws IllegalStateException if the seat already has a bot, from this method or from {@link Table#seat}
     */
    public void seat(Seat seat, Bot<C, E, V> bot) {
        table.bots().seat(present(seat), requireNonNull(bot, "bot"));
    }

    /**
     * Takes the bot out of a seat, and gives the seat back to its person. The person gets whatever time is left for the
     * current decision. If the seat has no bot, this method does nothing.
     */
    public void release(Seat seat) {
        table.bots().release(present(seat));
    }

    /**
     * Excludes a span of time from all clocks and from the bots' pause. Use it for a span in which your server was
     * down.
     *
     * <p>The span may lie in the past. It may overlap another span, and the shared time then counts once. A span cannot
     * be taken back, and a time-out that was already played stands. With a {@link #bank}, the next call that reads the
     * clocks recalculates the cost of each move since the span began.
     *
     * <p>The span is not stored. Call this method on every server, and call it again after a restart.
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
     * Makes at most one move that is due. A time-out or an abort comes first, then a bot's interruption, and then the
     * move of an awaited bot. This method throws nothing and is cheap when nothing is due, so a game loop may call it
     * on every frame.
     *
     * <p>You can instead sleep until the time that it returns. In that case, also call it after any other move, after
     * any failed write, and after you change this autoplay.
     *
     * <p>A call from inside another call, for example from a listener, does nothing and returns a time in the near
     * future. If your clock steps back, the waits that are running start again.
     *
     * @param nowMillis the current time, which the autoplay also uses to timestamp new moves
     * @return when to call again, which is never before {@code nowMillis}; or empty if the game is over, or is waiting
     *     only for people who have no deadline
     */
    public OptionalLong advance(long nowMillis) {
        return driver.advance(nowMillis);
    }

    /**
     * Returns when each awaited person will be timed out, in ascending order of seats. A deadline includes the person's
     * bank. A person with no time limit is left out.
     *
     * @param nowMillis the current time, which the autoplay also uses to timestamp new moves
     */
    public Map<Seat, Long> deadlines(long nowMillis) {
        return Collections.unmodifiableMap(new LinkedHashMap<>(schedule.deadlines(nowMillis)));
    }

    /**
     * Returns the {@link #deadlines} as of an update, so that you can send them along with that update. The update may
     * be for any viewer of this table.
     *
     * <p>A {@link Store} may pass the update of the entry that it is storing. That move counts as made at
     * {@code nowMillis}.
     *
     * @throws IllegalArgumentException if the update is more than one version ahead of the table
     */
    public Map<Seat, Long> deadlinesAfter(Update<E, V> update, long nowMillis) {
        return Collections.unmodifiableMap(new LinkedHashMap<>(schedule.deadlinesAfter(update, nowMillis)));
    }

    /**
     * Returns when a time-out or an awaited bot's move will be due, if nobody moves after this update. The result is
     * empty if neither will be due. Bots' interruptions do not count, because the game can go on without them.
     *
     * <p>A {@link Store} can keep this time with the entry, so that you can find the games that are due without loading
     * them all. The opening is stored before an autoplay exists. So for version 0, call this method after
     * {@code open()} returns.
     *
     * @throws IllegalArgumentException if the update is more than one version ahead of the table
     */
    public OptionalLong dueAfter(Update<E, V> update, long nowMillis) {
        return schedule.dueAfter(update, nowMillis);
    }

    /**
     * Returns the time that is left in a seat's {@link #bank}, or zero if there is no bank.
     *
     * @param nowMillis the current time, which the autoplay also uses to timestamp new moves
     */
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
