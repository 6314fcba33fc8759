package dev.facedown.examples.web.room;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.facedown.examples.web.store.Database;
import dev.facedown.examples.web.store.DatabaseException;
import dev.facedown.examples.web.store.Downtime;
import dev.facedown.table.Autoplay;
import dev.facedown.table.GameType;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Store;
import dev.facedown.table.StoreException;
import dev.facedown.table.Subscription;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A table loaded into this server. Several servers may load the same one, with no leader. They use optimistic
 * concurrency: each catches up and moves, and the database's unique key decides whose move gets the next version. Only
 * this class may change the table. The monitor orders this server's moves, and no reader takes it.
 */
public final class Room<C, E, V> {
    /** Options can make a game endless, so one is aborted after this many moves. */
    private static final int MAX_MOVES = 5000;

    private static final Logger LOG = LoggerFactory.getLogger(Room.class);
    private static final int ATTEMPTS = 8;

    /** The longest time between reads of the database, and so the delay that a lost notification can cause. */
    private static final long POLL_MILLIS = 5000;

    /** How often a time-out that is due looks for the heartbeat that lets it through. */
    private static final long HEARTBEAT_POLL_MILLIS = 100;

    /** What is left of a person's time for a decision, and the whole of it. */
    public record Timer(int seat, long millisLeft, long millis) {}

    private final String id;
    private final GameType<C, E, V> game;
    private final TableSetup setup;
    private final Table<C, E, V> table;
    private final Autoplay<C, E, V> autoplay;
    private final Rematch rematch;
    private final Clock clock;
    private final Database database;
    private final ScheduledExecutorService scheduler;
    private final Supplier<Downtime> latestDowntime;
    private final Set<Runnable> timerListeners = ConcurrentHashMap.newKeySet();

    /** When each version was made, as stored with it. Deadlines follow from these, so all servers agree on them. */
    private final Map<Long, Long> madeAt = new ConcurrentHashMap<>();

    /** The outages that the autoplay has been told of. */
    private volatile Downtime downtime = Downtime.UNKNOWN;

    private @Nullable Future<?> nextTick;
    private volatile boolean closed;

    Room(
            String id,
            GameType<C, E, V> game,
            TableSetup setup,
            Database database,
            Supplier<Downtime> latestDowntime,
            ScheduledExecutorService scheduler,
            Clock clock,
            Duration botPause) {
        this.id = id;
        this.game = game;
        this.setup = setup;
        this.database = database;
        this.rematch = new Rematch(id, database);
        this.scheduler = scheduler;
        this.clock = clock;
        this.latestDowntime = latestDowntime;
        List<String> lines = linesAfter(-1);
        if (!madeAt.containsKey(0L)) {
            throw new MissingOpeningException(id);
        }
        this.table = game.restore(String.join("\n", lines)).store(this::store).open();
        this.autoplay = setup.autoplay(game, table, botPause).moveTimes(this::madeAt);
        forgiveOutages();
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

    public Rematch rematch() {
        return rematch;
    }

    /** Returns the timers that run after an update. */
    public List<Timer> timers(Update<E, V> update) {
        long now = clock.millis();
        Downtime known = downtime;
        List<Timer> timers = new ArrayList<>();
        autoplay.deadlinesAfter(update, now).forEach((seat, deadline) -> {
            long left = Math.max(0, known.withGrace(deadline) - now);
            timers.add(new Timer(
                    seat.index(),
                    left,
                    Math.max(left, setup.timeFor(seat, update).toMillis())));
        });
        return timers;
    }

    /** Calls a listener, which must not block, whenever an outage changes the timers with no move. */
    public Subscription onTimersChanged(Runnable listener) {
        timerListeners.add(listener);
        return () -> timerListeners.remove(listener);
    }

    /**
     * Plays a client's request, retrying if it cannot be stored. A failed write may mean that another server took the
     * version, that nothing was written, or that only the acknowledgement was lost. The request's id is an idempotency
     * key, so catching up and retrying is safe in all three cases. In an outage it throws at once.
     */
    public synchronized Result<E> submit(Request<C> request) {
        try {
            for (int attempt = 1; ; attempt++) {
                database.requireAvailable();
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
    void catchUpTo(long version) {
        if (version > table.version()) {
            tick();
        }
    }

    /** Catches up, plays a due time-out or bot move, and schedules the next tick. */
    void tick() {
        if (closed) {
            return;
        }
        try {
            catchUp();
            advance();
        } catch (RuntimeException failure) {
            retryLater(failure);
        }
    }

    private synchronized void advance() {
        if (closed) {
            return;
        }
        try {
            forgiveOutages();
            database.requireAvailable();
            abortIfEndless();
            long now = clock.millis();
            long next =
                    timeOutHeldUntil(now).orElseGet(() -> autoplay.advance(now).orElse(Long.MAX_VALUE));
            schedule(this::tick, Math.min(next - now, POLL_MILLIS));
        } catch (RuntimeException failure) {
            retryLater(failure);
        }
    }

    private synchronized void retryLater(RuntimeException failure) {
        // Those are a lost race, or were logged as they happened.
        if (!(failure instanceof StoreException || DatabaseException.isOutage(failure))) {
            LOG.warn("Table {} is held up", id, failure);
        }
        schedule(this::tick, POLL_MILLIS);
    }

    /**
     * Returns when to look again, if a time-out is due but must wait. It waits for a heartbeat after its deadline,
     * which shows that no outage took the player's last moments, and for the grace after an outage. The grace is not
     * forgiven as the outage is, since that would stop the bots too.
     */
    private OptionalLong timeOutHeldUntil(long now) {
        long deadline =
                autoplay.deadlines(now).values().stream().min(Long::compare).orElse(Long.MAX_VALUE);
        long earliest = downtime.withGrace(deadline);
        return deadline <= now && earliest > downtime.knownUntil()
                ? OptionalLong.of(Math.max(earliest, now + HEARTBEAT_POLL_MILLIS))
                : OptionalLong.empty();
    }

    private void forgiveOutages() {
        Downtime latest = latestDowntime.get();
        List<Downtime.Outage> fresh = latest.outages()
                .subList(downtime.outages().size(), latest.outages().size());
        fresh.forEach(outage -> autoplay.forgive(outage.beganAt(), outage.endedAt()));
        downtime = latest;
        if (!fresh.isEmpty() && setup.turnSeconds() > 0 && !table.isOver()) {
            timerListeners.forEach(Runnable::run);
        }
    }

    /** Returns when a time-out or an awaited bot's move is next due. */
    OptionalLong dueAt() {
        return autoplay.dueAfter(latestUpdate(), clock.millis());
    }

    /** Stops the ticks. The database knows when the table is next due, and some server will load it then. */
    void close() {
        closed = true;
    }

    public void catchUp() {
        List<String> lines = linesAfter(table.version());
        if (!lines.isEmpty()) {
            table.catchUp(lines);
        }
        if (table.isOver()) {
            rematch.refresh();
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
            if (!Database.isConflict(failure) && !DatabaseException.isOutage(failure)) {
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
        nextTick = rematch.exists() ? null : scheduler.schedule(task, millis, MILLISECONDS);
    }
}
