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
final class Rooms implements AutoCloseable {
    static final Duration IDLE = Duration.ofMinutes(1);
    private static final Logger LOG = LoggerFactory.getLogger(Rooms.class);

    /** A room and its sockets. It is changed only inside the map's {@code compute}, so a visit cannot race an unloading. */
    private static final class Occupancy {
        final Room<?, ?, ?> room;
        final Map<Viewer, Integer> sockets = new HashMap<>();
        long usedAt;

        Occupancy(Room<?, ?, ?> room) {
            this.room = room;
        }
    }

    private final Map<String, Occupancy> loaded = new ConcurrentHashMap<>();
    private final ScheduledThreadPoolExecutor scheduler =
            new ScheduledThreadPoolExecutor(4, new ThreadPoolExecutor.DiscardPolicy());
    private final Database database;
    private final Settings settings;

    Rooms(Database database, Settings settings) {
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
        Room<?, ?, ?> room = use(link.table(), occupancy -> {
            if (occupancy.sockets.getOrDefault(link.viewer(), 0) >= Limits.SOCKETS_PER_LINK) {
                throw new Refusal(Refusal.Code.TOO_MANY, "a link may have " + Limits.SOCKETS_PER_LINK + " sockets");
            }
            occupancy.sockets.merge(link.viewer(), 1, Integer::sum);
        });
        scheduler.execute(room::tick);
        return room;
    }

    void leave(Database.Link link) {
        use(
                link.table(),
                occupancy -> occupancy.sockets.computeIfPresent(link.viewer(), (viewer, n) -> n > 1 ? n - 1 : null));
    }

    /** Hears that the database has this version. */
    void changed(String id, long version) {
        Occupancy occupancy = loaded.get(id);
        if (occupancy != null) {
            scheduler.execute(() -> occupancy.room.reach(version));
        }
    }

    void tickAll() {
        loaded.values().forEach(occupancy -> scheduler.execute(occupancy.room::tick));
    }

    int size() {
        return loaded.size();
    }

    /** Unloads the idle tables, and loads those that are due with no server seeing to them. */
    void sweep() {
        long now = settings.clock.millis();
        for (String id : loaded.keySet()) {
            loaded.computeIfPresent(id, (key, occupancy) -> {
                if (!occupancy.sockets.isEmpty() || now - occupancy.usedAt < IDLE.toMillis()) {
                    return occupancy;
                }
                occupancy.room.close();
                return null;
            });
        }
        try {
            database.claimOverdue(now).forEach(id -> scheduler.execute(() -> wake(id)));
        } catch (RuntimeException failure) {
            LOG.warn("Overdue tables could not be looked for: {}", failure.toString());
        }
    }

    private void wake(String id) {
        try {
            use(id, occupancy -> {}).tick();
        } catch (RuntimeException failure) {
            LOG.error("Table {} could not be loaded", id, failure);
        }
    }

    private Room<?, ?, ?> use(String id, Consumer<Occupancy> change) {
        return loaded.compute(id, (key, present) -> {
                    Occupancy occupancy = present == null ? new Occupancy(load(id)) : present;
                    change.accept(occupancy);
                    occupancy.usedAt = settings.clock.millis();
                    return occupancy;
                })
                .room;
    }

    private Room<?, ?, ?> load(String id) {
        Setup setup = database.setup(id);
        return new Room<>(id, Game.named(setup.game()).orElseThrow(), setup, database, scheduler, settings);
    }

    @Override
    public void close() {
        loaded.values().forEach(occupancy -> occupancy.room.close());
        scheduler.shutdown();
        try {
            scheduler.awaitTermination(5, SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
