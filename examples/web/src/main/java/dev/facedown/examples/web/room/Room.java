package dev.facedown.examples.web.room;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.facedown.examples.web.store.Database;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.StoreException;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A table loaded into this server. Several servers may load the same one, with no leader. They use optimistic
 * concurrency: each catches up and moves, and the database's unique key decides whose move gets the next version. Only
 * this class may change the table.
 */
public final class Room<C, E, V> {
    /** Options can make a game endless, so one is aborted after this many moves. */
    private static final int MAX_MOVES = 5000;

    private static final Logger LOG = LoggerFactory.getLogger(Room.class);
    private static final int ATTEMPTS = 8;

    /** The longest time between reads of the database, and so the delay that a lost notification can cause. */
    private static final long POLL_MILLIS = 5000;

    private final String id;
    private final GameType<C, E, V> game;
    private final TableSetup setup;
    private final Table<C, E, V> table;
    private final Timers<V> timers;
    private final BotRunner<C, E, V> bots;
    private final Database database;
    private final ScheduledExecutorService scheduler;
    private @Nullable Future<?> nextTick;
    private volatile boolean closed;

    Room(
            String id,
            GameType<C, E, V> game,
            TableSetup setup,
            Database database,
            ScheduledExecutorService scheduler,
            Clock clock,
            Duration botPause) {
        this.id = id;
        this.game = game;
        this.setup = setup;
        this.database = database;
        this.scheduler = scheduler;
        this.timers = new Timers<>(game, setup, clock, botPause);
        this.table = game.restore()
                .apply(String.join("\n", linesAfter(-1)))
                .store(entry -> database.append(id, timers.stamp(entry), timers.dueAt(entry.update())))
                .open();
        this.bots = new BotRunner<>(table, game, setup);
    }

    public GameType<C, E, V> game() {
        return game;
    }

    public TableSetup setup() {
        return setup;
    }

    /** Returns the table, to read and subscribe to. Moves go through {@link #submit}. */
    public Table<C, E, V> table() {
        return table;
    }

    public Timers<V> timers() {
        return timers;
    }

    /**
     * Plays a client's request, retrying if it cannot be stored. A failed write may mean that another server took the
     * version, that nothing was written, or that only the acknowledgement was lost. The request's id is an idempotency
     * key, so catching up and retrying is safe in all three cases.
     */
    public synchronized Result<E> submit(Request<C> request) {
        try {
            for (int attempt = 1; ; attempt++) {
                catchUp();
                try {
                    abortIfEndless();
                    return table.submit(request);
                } catch (StoreException failure) {
                    if (attempt == ATTEMPTS) {
                        throw failure;
                    }
                }
            }
        } finally {
            scheduleTick(millisUntilDue());
        }
    }

    /** Catches up if this version, which the database is known to have, is newer than the room's. */
    synchronized void catchUpTo(long version) {
        if (version > table.version()) {
            tick();
        }
    }

    /** Catches up, plays a due time-out or bot move, and schedules the next tick. */
    synchronized void tick() {
        if (closed) {
            return;
        }
        long wait = POLL_MILLIS;
        try {
            catchUp();
            abortIfEndless();
            actIfDue();
            wait = millisUntilDue();
        } catch (RuntimeException failure) {
            if (failure instanceof StoreException && Database.isConflict(failure.getCause())) {
                wait = 0; // Another server was first, most likely with the same time-out or bot.
            } else {
                LOG.warn("Table {} is held up", id, failure);
            }
        }
        scheduleTick(wait);
    }

    /** Stops the ticks. The database knows when the table is next due, and some server will load it then. */
    void close() {
        closed = true;
    }

    public synchronized void catchUp() {
        List<String> lines = linesAfter(table.version());
        if (!lines.isEmpty()) {
            table.catchUp(lines);
        }
    }

    public Update<E, V> latestUpdate() {
        return table.updateAt(Viewer.spectator(), table.version());
    }

    private List<String> linesAfter(long version) {
        List<Database.Move> moves = database.movesAfter(id, version);
        moves.forEach(timers::remember);
        return moves.stream().map(Database.Move::line).toList();
    }

    private void abortIfEndless() {
        if (table.version() >= MAX_MOVES && !table.isOver()) {
            table.abort();
        }
    }

    private void actIfDue() {
        Update<E, V> latest = latestUpdate();
        Optional<Timers.Timer> expired = timers.running(latest).stream()
                .filter(timer -> timer.endsAt() <= timers.now())
                .findFirst();
        if (expired.isPresent()) {
            table.timeOut(expired.get().seat(), expired.get().awaitedSince()).orThrow();
        } else if (!table.isOver() && bots.mayMove() && timers.botsMoveAt(latest) <= timers.now()) {
            bots.move();
        }
    }

    private long millisUntilDue() {
        Update<E, V> latest = latestUpdate();
        long dueAt = timers.dueAt(latest).orElse(Long.MAX_VALUE);
        if (bots.mayMove()) {
            dueAt = Math.min(dueAt, timers.botsMoveAt(latest));
        }
        return Math.min(dueAt - timers.now(), POLL_MILLIS);
    }

    private void scheduleTick(long millis) {
        if (nextTick != null) {
            nextTick.cancel(false);
        }
        nextTick = table.isOver() ? null : scheduler.schedule(this::tick, millis, MILLISECONDS);
    }
}
