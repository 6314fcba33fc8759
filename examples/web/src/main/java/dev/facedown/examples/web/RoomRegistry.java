package dev.facedown.examples.web;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.facedown.table.Viewer;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** This server's loaded tables: those that someone is connected to, and those whose bot or timer came due lately. */
final class RoomRegistry implements AutoCloseable {
    static final Duration UNLOAD_AFTER = Duration.ofMinutes(1);
    private static final Logger LOG = LoggerFactory.getLogger(RoomRegistry.class);

    /**
     * A room and its socket counts. It changes only inside the map's {@code compute}, so a join cannot race an unload.
     */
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
    private final Settings settings;

    RoomRegistry(Database database, Settings settings) {
        this.database = database;
        this.settings = settings;
        scheduler.setRemoveOnCancelPolicy(true);
        scheduler.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The sweep logs its own failures.
    void start() {
        scheduler.scheduleWithFixedDelay(this::sweep, 0, 1, SECONDS);
    }

    /** Returns a link's room, which stays loaded until {@link #leave}. */
    Room<?, ?, ?> enter(Database.Link link) {
        Room<?, ?, ?> room = loadAndUpdate(link.tableId(), entry -> {
            if (entry.sockets.getOrDefault(link.viewer(), 0) >= Limits.SOCKETS_PER_LINK) {
                throw new ApiException(
                        ApiException.Code.TOO_MANY, "a link may have " + Limits.SOCKETS_PER_LINK + " sockets");
            }
            entry.sockets.merge(link.viewer(), 1, Integer::sum);
        });
        scheduler.execute(room::tick);
        return room;
    }

    void leave(Database.Link link) {
        loadAndUpdate(
                link.tableId(),
                entry -> entry.sockets.computeIfPresent(link.viewer(), (viewer, n) -> n > 1 ? n - 1 : null));
    }

    /** Lets a loaded room catch up to a version that some server has stored. */
    void onMoveStored(String id, long version) {
        Entry entry = loaded.get(id);
        if (entry != null) {
            scheduler.execute(() -> entry.room.catchUpTo(version));
        }
    }

    void tickAll() {
        loaded.values().forEach(entry -> scheduler.execute(entry.room::tick));
    }

    int size() {
        return loaded.size();
    }

    /** Unloads the idle tables, and loads the overdue ones that no server is running. */
    void sweep() {
        long now = settings.clock.millis();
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
                    entry.usedAt = settings.clock.millis();
                    return entry;
                })
                .room;
    }

    private Room<?, ?, ?> load(String id) {
        TableSetup setup = database.setup(id);
        return new Room<>(id, GameType.named(setup.game()).orElseThrow(), setup, database, scheduler, settings);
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
