package dev.facedown.examples.web.room;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.facedown.examples.web.store.Database;
import dev.facedown.examples.web.store.DatabaseException;
import dev.facedown.examples.web.store.Heartbeat;
import dev.facedown.examples.web.store.Threads;
import dev.facedown.table.GameType;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** This server's loaded tables: those that someone is connected to, and those whose bot or timer came due lately. */
public final class RoomRegistry implements AutoCloseable {
    public static final int MAX_SOCKETS_PER_LINK = 100;

    private static final Duration UNLOAD_AFTER = Duration.ofMinutes(1);
    private static final Logger LOG = LoggerFactory.getLogger(RoomRegistry.class);

    /** A link already has as many sockets on this server as it may. */
    public static final class LinkFullException extends RuntimeException {
        private static final long serialVersionUID = 1;

        private LinkFullException() {}
    }

    /** A room and its socket counts. Changed only inside the map's {@code compute}, so a join cannot race an unload. */
    private static final class Entry {
        final Room<?, ?, ?> room;
        final Map<Viewer, Integer> sockets = new HashMap<>();
        long usedAt;

        Entry(Room<?, ?, ?> room) {
            this.room = room;
        }
    }

    private final Map<String, Entry> loaded = new ConcurrentHashMap<>();
    private final ScheduledThreadPoolExecutor scheduler =
            new ScheduledThreadPoolExecutor(4, new ThreadPoolExecutor.DiscardPolicy());

    /** Not the scheduler, where busy rooms would delay a beat until that looked like an outage. */
    private final ScheduledExecutorService heartbeatThread = Executors.newSingleThreadScheduledExecutor();

    private final Database database;
    private final Heartbeat heartbeat;
    private final Clock clock;
    private final Duration botPause;

    public RoomRegistry(Database database, Heartbeat heartbeat, Clock clock, Duration botPause) {
        this.database = database;
        this.heartbeat = heartbeat;
        this.clock = clock;
        this.botPause = botPause;
        scheduler.setRemoveOnCancelPolicy(true);
        scheduler.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    /** Starts the timers and bots. Call it before any client joins, so that the first timers allow for the restart. */
    @SuppressWarnings("FutureReturnValueIgnored") // The tasks log their own failures.
    public void start() {
        beat();
        long interval = Heartbeat.INTERVAL.toMillis();
        heartbeatThread.scheduleWithFixedDelay(this::beat, interval, interval, MILLISECONDS);
        scheduler.scheduleWithFixedDelay(this::sweep, 0, 1, SECONDS);
    }

    /** Stores a new table without loading a room. The first server to need the table loads it. */
    public <C, E, V> void create(
            String id, GameType<C, E, V> game, TableSetup setup, Table<C, E, V> table, Map<String, Viewer> links) {
        long now = clock.millis();
        OptionalLong dueAt = setup.autoplay(game, table, botPause).dueAfter(table.updateAt(Viewer.spectator(), 0), now);
        Database.Move opening = new Database.Move(0, table.save().strip(), now);
        database.create(id, setup.toJson(), links, opening, dueAt);
    }

    /**
     * Returns a link's room, which stays loaded until {@link #leave}.
     *
     * @throws LinkFullException if the link has too many sockets
     * @throws MissingOpeningException if the table can never be played
     */
    public Room<?, ?, ?> enter(Database.Link link) {
        Room<?, ?, ?> room = loadAndUpdate(link.tableId(), entry -> {
            if (entry.sockets.getOrDefault(link.viewer(), 0) >= MAX_SOCKETS_PER_LINK) {
                throw new LinkFullException();
            }
            entry.sockets.merge(link.viewer(), 1, Integer::sum);
        });
        scheduler.execute(room::tick);
        return room;
    }

    /** Returns a table's room, caught up, for a moment's use. */
    public Room<?, ?, ?> visit(String id) {
        Room<?, ?, ?> room = loadAndUpdate(id, entry -> {});
        room.catchUp();
        return room;
    }

    public void leave(Database.Link link) {
        loadAndUpdate(
                link.tableId(),
                entry -> entry.sockets.computeIfPresent(link.viewer(), (viewer, n) -> n > 1 ? n - 1 : null));
    }

    /** Lets a loaded room catch up to a version that some server has stored. */
    public void onMoveStored(String id, long version) {
        Entry entry = loaded.get(id);
        if (entry != null) {
            scheduler.execute(() -> entry.room.catchUpTo(version));
        }
    }

    public void tickAll() {
        loaded.values().forEach(entry -> scheduler.execute(entry.room::tick));
    }

    int size() {
        return loaded.size();
    }

    /** Unloads the idle tables, and loads the overdue ones that no server is running. */
    void sweep() {
        long now = clock.millis();
        for (String id : loaded.keySet()) {
            loaded.computeIfPresent(id, (key, entry) -> {
                if (!entry.sockets.isEmpty() || now - entry.usedAt < UNLOAD_AFTER.toMillis()) {
                    return entry;
                }
                entry.room.close();
                return null;
            });
        }
        try {
            database.claimOverdue(now).forEach(id -> scheduler.execute(() -> serveClaim(id, now)));
        } catch (RuntimeException failure) {
            logUnlessOutage("Overdue tables could not be looked for", failure);
        }
    }

    void beat() {
        try {
            if (heartbeat.beat()) {
                tickAll();
            }
        } catch (RuntimeException failure) {
            logUnlessOutage("The heartbeat failed", failure);
        }
    }

    /** Runs a claimed table. An outage may have put its deadline off, and it need not stay loaded until then. */
    private void serveClaim(String id, long claimedAt) {
        try {
            OptionalLong dueAt = loadAndTick(id);
            if (dueAt.isEmpty() || dueAt.getAsLong() > clock.millis()) {
                database.releaseClaim(id, claimedAt, dueAt);
            }
        } catch (RuntimeException failure) {
            logUnlessOutage("Table " + id + " could not be loaded", failure);
        }
    }

    /** Returns when the table is next due. */
    private OptionalLong loadAndTick(String id) {
        try {
            Room<?, ?, ?> room = visit(id); // Unlike a tick, this throws rather than leave the room behind.
            room.tick();
            return room.dueAt();
        } catch (MissingOpeningException unplayable) {
            LOG.error("{}", unplayable.getMessage());
            return OptionalLong.empty();
        }
    }

    private static void logUnlessOutage(String what, RuntimeException failure) {
        if (!DatabaseException.isOutage(failure)) {
            LOG.error(what, failure);
        }
    }

    private Room<?, ?, ?> loadAndUpdate(String id, Consumer<Entry> change) {
        Entry entry = update(id, null, change);
        // Loads outside the map's lock, or joins would wait in turn for a failing database. Of two loads, one is kept.
        return (entry != null ? entry : requireNonNull(update(id, new Entry(load(id)), change))).room;
    }

    private @Nullable Entry update(String id, @Nullable Entry ifAbsent, Consumer<Entry> change) {
        return loaded.compute(id, (key, present) -> {
            Entry entry = present == null ? ifAbsent : present;
            if (entry != null) {
                change.accept(entry);
                entry.usedAt = clock.millis();
            }
            return entry;
        });
    }

    private Room<?, ?, ?> load(String id) {
        TableSetup setup = TableSetup.fromJson(database.setupJson(id));
        return new Room<>(
                id, GameType.named(setup.game()), setup, database, heartbeat::downtime, scheduler, clock, botPause);
    }

    @Override
    public void close() {
        if (heartbeatThread.isShutdown()) {
            return;
        }
        loaded.values().forEach(entry -> entry.room.close());
        Threads.finish(heartbeatThread);
        beat(); // The outage begins here, and not up to a second earlier.
        Threads.finish(scheduler);
    }
}
