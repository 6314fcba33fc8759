package dev.facedown.table.internal.table;

import dev.facedown.table.Bot;
import dev.facedown.table.Rejection;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Subscription;
import dev.facedown.table.Table;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A table's bots, and the one way in which they move. Those from {@link Table#seat} are asked after every move, and
 * those from {@code Autoplay} when it says so. An awaited bot that gives no legal move is timed out.
 */
public final class BotSeats<C, E, V> {
    /** A table has no clock to wait by, so it tries a failed write again at once. */
    private static final int ATTEMPTS_AT_ONCE = 3;

    private static final Set<String> NO_FAULT = Set.of(Rejection.OUTDRAWN, Rejection.PAUSED);

    private final Table<C, E, V> table;
    private final Map<Seat, SeatedBot<C, E, V>> bots = new ConcurrentSkipListMap<>();

    /** Whether the bots that move at once have a move to try, though nobody has moved since they last did. */
    private final AtomicBoolean owedATry = new AtomicBoolean();

    private volatile Consumer<Runnable> aroundThinking = Runnable::run;

    public BotSeats(Table<C, E, V> table) {
        this.table = table;
    }

    /** Wraps each question to a bot, so that a host can let go of its lock meanwhile. */
    public void thinkWithin(Consumer<Runnable> wrapper) {
        aroundThinking = wrapper;
    }

    public void seat(Seat seat, Bot<C, E, V> bot) {
        add(new SeatedBot<>(table, seat, bot, false));
    }

    public Subscription seatToMoveAtOnce(Seat seat, Bot<C, E, V> bot) {
        SeatedBot<C, E, V> seated = new SeatedBot<>(table, seat, bot, true);
        add(seated);
        owedATry.set(true);
        return () -> bots.remove(seat, seated);
    }

    private void add(SeatedBot<C, E, V> bot) {
        if (bots.putIfAbsent(bot.seat, bot) != null) {
            throw new IllegalStateException(
                    bot.seat + " already has a bot: release it, or close its subscription, first");
        }
    }

    public void release(Seat seat) {
        bots.remove(seat);
    }

    public boolean plays(Seat seat) {
        return bots.containsKey(seat);
    }

    public Set<Seat> seats() {
        return bots.keySet();
    }

    /** Returns whether a bot is awaited, or has yet to say whether it interrupts. What it will say plays no part. */
    public boolean anyToAsk(long version, Collection<Seat> awaited) {
        // A loop, since an idle autoplay asks at every call and a stream would be most of its garbage.
        for (SeatedBot<C, E, V> bot : bots.values()) {
            if (awaited.contains(bot.seat) || !bot.hasPassedAt(version)) {
                return !awaited.isEmpty();
            }
        }
        return false;
    }

    /** Returns whether another thread is asking a bot whether it interrupts. */
    public boolean anyIsWeighingAnInterruption(Collection<Seat> awaited) {
        return bots.values().stream().anyMatch(bot -> !awaited.contains(bot.seat) && bot.isThinking());
    }

    /** Returns whether to call {@link #moveAtOnce} after a call to the table, which may have made a move. */
    boolean wantToMoveAtOnce(boolean moved) {
        return !bots.isEmpty()
                && (owedATry.getAndSet(false) || moved)
                && bots.values().stream().anyMatch(bot -> bot.movesAtOnce);
    }

    /** Does as {@link #move} for the bots that move at once, and returns whether they moved. It throws nothing. */
    public boolean moveAtOnce(long version, Collection<Seat> awaited) {
        for (int attempt = 1; attempt <= ATTEMPTS_AT_ONCE; attempt++) {
            try {
                return move(version, awaited, bot -> bot.movesAtOnce);
            } catch (Throwable failure) {
                if (attempt == ATTEMPTS_AT_ONCE) {
                    owedATry.set(true);
                    TableLog.failed(
                            () -> "A bot could not move at " + table + ", and will try at the next call", failure);
                }
            }
        }
        return false;
    }

    /** Makes at most one move for the bots, which are asked about this version. */
    public void move(long version, Collection<Seat> awaited) {
        move(version, awaited, bot -> true);
    }

    private boolean move(long version, Collection<Seat> awaited, Predicate<SeatedBot<C, E, V>> mayMove) {
        List<SeatedBot<C, E, V>> onlookers = new ArrayList<>();
        List<SeatedBot<C, E, V>> inTurn = new ArrayList<>();
        for (SeatedBot<C, E, V> bot : bots.values()) {
            if (mayMove.test(bot) && !bot.isThinking()) {
                (awaited.contains(bot.seat) ? inTurn : onlookers).add(bot);
            }
        }
        // Interruptions go first, or an awaited bot would always beat them to it.
        return interrupt(onlookers, version)
                || (!inTurn.isEmpty() && table.version() == version && play(inTurn.get(0), version));
    }

    /** Several bots claim together, so that the lowest seat has no edge. */
    private boolean interrupt(List<SeatedBot<C, E, V>> candidates, long version) {
        List<SeatedBot<C, E, V>> claimants = new ArrayList<>();
        List<Request<C>> claims = new ArrayList<>();
        for (SeatedBot<C, E, V> bot : candidates) {
            requestOf(bot, version).ifPresent(claim -> {
                claimants.add(bot);
                claims.add(claim);
            });
        }
        return !claims.isEmpty() && anyAccepted(claimants, table.submitTogether(claims), version);
    }

    private boolean play(SeatedBot<C, E, V> bot, long version) {
        Optional<Request<C>> request = requestOf(bot, version);
        if (request.isPresent() && anyAccepted(List.of(bot), List.of(table.submit(request.get())), version)) {
            return true;
        } else if (!isSeated(bot) || !bot.hasPassedAt(version)) {
            return false;
        }
        Result<E> result = table.timeOut(bot.seat, version);
        if (table.version() == version) {
            result.orThrow(); // Nobody moved first, so the game is at fault.
        }
        return result instanceof Result.Accepted;
    }

    /** The host may release a seat while its bot, or the one before it, is thinking. */
    private Optional<Request<C>> requestOf(SeatedBot<C, E, V> bot, long version) {
        if (isSeated(bot)) {
            aroundThinking.accept(() -> bot.thinkAbout(version));
        }
        return isSeated(bot) ? bot.requestAt(version) : Optional.empty();
    }

    /** Blames a bot for its rejection, unless it lost the draw, or a move or a pause came while it was thinking. */
    private boolean anyAccepted(List<SeatedBot<C, E, V>> senders, List<Result<E>> results, long version) {
        boolean judgedAsAsked = table.version() == version
                || results.stream()
                        .anyMatch(result ->
                                result instanceof Result.Accepted<E> accepted && accepted.version() == version + 1);
        for (int i = 0; judgedAsAsked && i < results.size(); i++) {
            if (results.get(i) instanceof Result.Rejected<E> rejected
                    && !NO_FAULT.contains(rejected.reason().code())) {
                senders.get(i).rejectedAt(version, rejected.reason());
            }
        }
        return results.stream().anyMatch(Result.Accepted.class::isInstance);
    }

    private boolean isSeated(SeatedBot<C, E, V> bot) {
        return bot.equals(bots.get(bot.seat));
    }
}
