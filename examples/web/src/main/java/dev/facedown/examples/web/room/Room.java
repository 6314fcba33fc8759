package dev.facedown.examples.web.room;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.facedown.examples.web.store.Database;
import dev.facedown.table.Autoplay;
import dev.facedown.table.GameType;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Store;
import dev.facedown.table.StoreException;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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

    /** What is left of a person's time for a decision, and the whole of it. */
    public record Timer(int seat, long millisLeft, long millis) {}

    private final String id;
    private final GameType<C, E, V> game;
    private final TableSetup setup;
    private final Table<C, E, V> table;
    private final Autoplay<C, E, V> autoplay;
    private final Clock clock;
    private final Database database;
    private final ScheduledExecutorService scheduler;

    /** When each version was made, as stored with it. Deadlines follow from these, so all servers agree on them. */
    private final Map<Long, Long> madeAt = new ConcurrentHashMap<>();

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
        this.clock = clock;
        this.table = game.restore(String.join("\n", linesAfter(-1)))
                .store(this::store)
                .open();
        this.autoplay = setup.autoplay(game, table, botPause).moveTimes(this::madeAt);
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

    /** Returns the timers that run after an update. */
    public List<Timer> timers(Update<E, V> update) {
        long now = clock.millis();
        List<Timer> timers = new ArrayList<>();
        autoplay.deadlinesAfter(update, now).forEach((seat, deadline) -> {
            long began = madeAt(requireNonNull(update.awaitedSince().get(seat)));
            timers.add(new Timer(seat.index(), Math.max(0, deadline - now), deadline - began));
        });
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
            schedule(this::advance, 0);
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
        try {
            catchUp();
            abortIfEndless();
            advance();
        } catch (RuntimeException failure) {
            if (!(failure instanceof StoreException)) { // That is a lost race, or was logged as it happened.
                LOG.warn("Table {} is held up", id, failure);
            }
            schedule(this::tick, POLL_MILLIS);
        }
    }

    private synchronized void advance() {
        if (!closed) {
            long now = clock.millis();
            schedule(this::tick, Math.min(autoplay.advance(now).orElse(Long.MAX_VALUE) - now, POLL_MILLIS));
        }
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
        moves.forEach(move -> madeAt.put(move.version(), move.madeAt()));
        return moves.stream().map(Database.Move::line).toList();
    }

    private void store(Store.Entry<E, V> entry) {
        long now = clock.millis();
        try {
            database.append(
                    id, new Database.Move(entry.version(), entry.line(), now), autoplay.dueAfter(entry.update(), now));
        } catch (RuntimeException failure) {
            if (!Database.isConflict(failure)) {
                LOG.warn("Table {} could not store version {}: {}", id, entry.version(), failure.toString());
            }
            throw failure;
        }
        madeAt.put(entry.version(), now);
    }

    private long madeAt(long version) {
        return requireNonNull(madeAt.get(version));
    }

    private void abortIfEndless() {
        if (table.version() >= MAX_MOVES && !table.isOver()) {
            table.abort();
        }
    }

    private void schedule(Runnable task, long millis) {
        if (nextTick != null) {
            nextTick.cancel(false);
        }
        nextTick = table.isOver() ? null : scheduler.schedule(task, millis, MILLISECONDS);
    }
}
