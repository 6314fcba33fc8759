package dev.facedown.examples.web.room;

import static java.util.Objects.requireNonNull;

import dev.facedown.examples.web.store.Database;
import dev.facedown.table.Seat;
import dev.facedown.table.Store;
import dev.facedown.table.Update;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;

/**
 * Computes a table's deadlines: when players time out, and when bots move. They derive from the timestamps stored with
 * the moves, so all servers agree, also after a restart. Times are in milliseconds since the epoch.
 */
public final class Timers<V> {
    /** Added to the first decision, to leave time for sharing the links, and to slow ones such as sculpting. */
    private static final Duration EXTRA_TIME = Duration.ofMinutes(5);

    /** A player's time limit for the decision that began at the version {@code awaitedSince}. */
    public record Timer(Seat seat, long awaitedSince, long millis, long endsAt) {}

    private final GameType<?, ?, V> game;
    private final TableSetup setup;
    private final Clock clock;
    private final Duration botPause;
    private final Map<Long, Long> madeAt = new ConcurrentHashMap<>();

    Timers(GameType<?, ?, V> game, TableSetup setup, Clock clock, Duration botPause) {
        this.game = game;
        this.setup = setup;
        this.clock = clock;
        this.botPause = botPause;
    }

    /** Timestamps a new move. If another server wins that version, catching up overwrites this time with theirs. */
    Database.Move stamp(Store.Entry<?, V> entry) {
        Database.Move move = new Database.Move(entry.version(), entry.line(), now());
        remember(move);
        return move;
    }

    void remember(Database.Move move) {
        madeAt.put(move.version(), move.madeAt());
    }

    public long now() {
        return clock.millis();
    }

    public List<Timer> running(Update<?, V> update) {
        List<Timer> timers = new ArrayList<>();
        update.awaitedSince().forEach((seat, since) -> {
            if (setup.turnSeconds() > 0 && !setup.player(seat).bot()) {
                boolean extra = since == 0 || game.needsExtraTime().test(update.view());
                long millis = setup.turnSeconds() * 1000L + (extra ? EXTRA_TIME.toMillis() : 0);
                timers.add(new Timer(seat, since, millis, madeAt(since) + millis));
            }
        });
        return timers;
    }

    long botsMoveAt(Update<?, V> update) {
        return madeAt(update.version()) + botPause.toMillis();
    }

    /** Returns when a server must next act for a bot or a timer, if nobody moves first. */
    OptionalLong dueAt(Update<?, V> update) {
        LongStream bots = update.awaitedSince().keySet().stream()
                .filter(seat -> setup.player(seat).bot())
                .mapToLong(seat -> botsMoveAt(update));
        return LongStream.concat(bots, running(update).stream().mapToLong(Timer::endsAt))
                .min();
    }

    private long madeAt(long version) {
        return requireNonNull(madeAt.get(version));
    }
}
