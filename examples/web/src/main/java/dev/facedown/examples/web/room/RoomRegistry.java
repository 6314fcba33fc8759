package dev.facedown.examples.web.room;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.facedown.examples.web.store.Database;
import dev.facedown.table.GameType;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Consumer;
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
    private final Database database;
    private final Clock clock;
    private final Duration botPause;

    public RoomRegistry(Database database, Clock clock, Duration botPause) {
        this.database = database;
        this.clock = clock;
        this.botPause = botPause;
        scheduler.setRemoveOnCancelPolicy(true);
        scheduler.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The sweep logs its own failures.
    public void start() {
        scheduler.scheduleWithFixedDelay(this::sweep, 0, 1, SECONDS);
    }

    /** Stores a new table without loading a room. The first server to need the table loads it. */
    public <C, E, V> void create(
            GameType<C, E, V> game, TableSetup setup, Table<C, E, V> table, Map<String, Viewer> links) {
        long now = clock.millis();
        OptionalLong dueAt = setup.autoplay(game, table, botPause).dueAfter(table.updateAt(Viewer.spectator(), 0), now);
        Database.Move opening = new Database.Move(0, table.save().strip(), now);
        database.create(UUID.randomUUID().toString(), setup.toJson(), links, opening, dueAt);
    }

    /**
     * Returns a link's room, which stays loaded until {@link #leave}.
     *
     * @throws LinkFullException if the link has too many sockets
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
            database.claimOverdue(now).forEach(id -> scheduler.execute(() -> loadAndTick(id)));
        } catch (RuntimeException failure) {
            LOG.warn("Overdue tables could not be looked for: {}", failure.toString());
        }
    }

    private void loadAndTick(String id) {
        try {
            loadAndUpdate(id, entry -> {}).tick();
        } catch (RuntimeException failure) {
            LOG.error("Table {} could not be loaded", id, failure);
        }
    }

    private Room<?, ?, ?> loadAndUpdate(String id, Consumer<Entry> change) {
        return loaded.compute(id, (key, present) -> {
                    Entry entry = present == null ? new Entry(load(id)) : present;
                    change.accept(entry);
                    entry.usedAt = clock.millis();
                    return entry;
                })
                .room;
    }

    private Room<?, ?, ?> load(String id) {
        TableSetup setup = TableSetup.fromJson(database.setupJson(id));
        return new Room<>(id, GameType.named(setup.game()), setup, database, scheduler, clock, botPause);
    }

    @Override
    public void close() {
        loaded.values().forEach(entry -> entry.room.close());
        scheduler.shutdown();
        try {
            scheduler.awaitTermination(5, SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
