package dev.facedown.examples.web;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.StoreException;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A loaded table. Any number of servers may have one for the same game, and none of them leads: each catches up, moves,
 * and lets the database's unique key decide whose move gets the next version. Only this class changes the table.
 */
final class Room<C, E, V> {
    private static final Logger LOG = LoggerFactory.getLogger(Room.class);
    private static final int ATTEMPTS = 8;

    /** A room looks at the database at least this often, so a lost notification costs time and nothing else. */
    private static final long POLL_MILLIS = 5000;

    final String id;
    final Game<C, E, V> game;
    final Setup setup;
    final Table<C, E, V> table;
    final Timers<V> timers;
    private final Bots<C, E, V> bots;
    private final Database database;
    private final ScheduledExecutorService scheduler;
    private @Nullable Future<?> nextTick;
    private volatile boolean closed;

    Room(
            String id,
            Game<C, E, V> game,
            Setup setup,
            Database database,
            ScheduledExecutorService scheduler,
            Settings settings) {
        this.id = id;
        this.game = game;
        this.setup = setup;
        this.database = database;
        this.scheduler = scheduler;
        this.timers = new Timers<>(game, setup, settings);
        this.table = game.restore()
                .apply(String.join("\n", linesAfter(-1)))
                .store(entry -> database.append(id, timers.stamp(entry), timers.dueAt(entry.update())))
                .open();
        this.bots = new Bots<>(table, game, setup);
    }

    /**
     * Plays a client's request, which has an id. A failed store may mean that another server took the version, that
     * nothing was written, or that all was and only the answer got lost. Catching up and trying again is right each time.
     */
    synchronized Result<E> submit(Request<C> request) {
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
            tickIn(millisUntilDue());
        }
    }

    /** Takes in the moves of other servers, if the database is known to have a version that this room lacks. */
    synchronized void reach(long version) {
        if (version > table.version()) {
            tick();
        }
    }

    /** Catches up, makes the move that is due if there is one, and arranges to be called again. */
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
        tickIn(wait);
    }

    /** Stops the ticks. The database knows when the table is next due, and some server will load it then. */
    void close() {
        closed = true;
    }

    synchronized void catchUp() {
        List<String> lines = linesAfter(table.version());
        if (!lines.isEmpty()) {
            table.catchUp(lines);
        }
    }

    Update<E, V> latest() {
        return table.updateAt(Viewer.spectator(), table.version());
    }

    private List<String> linesAfter(long version) {
        List<Database.Move> moves = database.movesAfter(id, version);
        moves.forEach(timers::note);
        return moves.stream().map(Database.Move::line).toList();
    }

    private void abortIfEndless() {
        if (table.version() >= Limits.MOVES && !table.isOver()) {
            table.abort();
        }
    }

    private void actIfDue() {
        Update<E, V> latest = latest();
        Optional<Timers.Timer> expired = timers.running(latest).stream()
                .filter(timer -> timer.endsAt() <= timers.now())
                .findFirst();
        if (expired.isPresent()) {
            table.timeOut(expired.get().seat(), expired.get().armedAt()).orThrow();
        } else if (!table.isOver() && bots.mayMove() && timers.botsMoveAt(latest) <= timers.now()) {
            bots.move();
        }
    }

    private long millisUntilDue() {
        Update<E, V> latest = latest();
        long dueAt = timers.dueAt(latest).orElse(Long.MAX_VALUE);
        if (bots.mayMove()) {
            dueAt = Math.min(dueAt, timers.botsMoveAt(latest));
        }
        return Math.min(dueAt - timers.now(), POLL_MILLIS);
    }

    private void tickIn(long millis) {
        if (nextTick != null) {
            nextTick.cancel(false);
        }
        nextTick = table.isOver() ? null : scheduler.schedule(this::tick, millis, MILLISECONDS);
    }
}
