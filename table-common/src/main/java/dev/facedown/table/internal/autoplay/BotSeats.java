package dev.facedown.table.internal.autoplay;

import dev.facedown.table.Bot;
import dev.facedown.table.Rejection;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.internal.autoplay.Clocks.Moment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;

/** The seats that bots play. Any thread may seat or release one, but only the {@link Driver} asks them. */
public final class BotSeats<C, E, V> {
    private final Table<C, E, V> table;
    private final Map<Seat, SeatedBot<C, E, V>> bots = new ConcurrentSkipListMap<>();

    public BotSeats(Table<C, E, V> table) {
        this.table = table;
    }

    public void seat(Seat seat, Bot<C, E, V> bot) {
        if (bots.putIfAbsent(seat, new SeatedBot<>(table, seat, bot)) != null) {
            throw new IllegalStateException(seat + " already has a bot: release it first");
        }
    }

    public void release(Seat seat) {
        bots.remove(seat);
    }

    boolean plays(Seat seat) {
        return bots.containsKey(seat);
    }

    /** Returns whether a bot is awaited, or has yet to say whether it interrupts. What it will say plays no part. */
    boolean anyToAsk(Moment now) {
        return !now.awaitedSince().isEmpty()
                && bots.values().stream().anyMatch(bot -> isAwaited(bot, now) || !bot.hasPassedAt(now.version()));
    }

    /** Plays the bots' interruption, if they have one. Several claim together, so the lowest seat has no edge. */
    void interrupt(Moment now) {
        List<SeatedBot<C, E, V>> claimants = new ArrayList<>();
        List<Request<C>> claims = new ArrayList<>();
        for (SeatedBot<C, E, V> bot : bots.values()) {
            Optional<Request<C>> claim = isAwaited(bot, now) ? Optional.empty() : bot.requestAt(now.version());
            if (claim.isPresent() && isSeated(bot)) {
                claimants.add(bot);
                claims.add(claim.get());
            }
        }
        if (!claims.isEmpty()) {
            blame(claimants, table.submitTogether(claims), now);
        }
    }

    /** Plays for the first awaited bot. Returns its seat if it gave no legal move, and so must be timed out. */
    Optional<Seat> playAwaited(Moment now) {
        for (SeatedBot<C, E, V> bot : bots.values()) {
            if (isAwaited(bot, now)) {
                bot.requestAt(now.version())
                        .filter(request -> isSeated(bot))
                        .ifPresent(request -> blame(List.of(bot), List.of(table.submit(request)), now));
                return isSeated(bot) && bot.hasPassedAt(now.version()) ? Optional.of(bot.seat) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    /** A rejection is the bot's fault, unless it lost the draw or someone else moved while it was thinking. */
    private void blame(List<SeatedBot<C, E, V>> senders, List<Result<E>> results, Moment now) {
        boolean judgedAsAsked = table.version() == now.version()
                || results.stream()
                        .anyMatch(result -> result instanceof Result.Accepted<E> accepted
                                && accepted.version() == now.version() + 1);
        for (int i = 0; judgedAsAsked && i < results.size(); i++) {
            if (results.get(i) instanceof Result.Rejected<E> rejected
                    && !rejected.reason().code().equals(Rejection.OUTDRAWN)) {
                senders.get(i).rejected(rejected);
            }
        }
    }

    /** The host may release a seat while its bot is thinking. */
    private boolean isSeated(SeatedBot<C, E, V> bot) {
        return bot.equals(bots.get(bot.seat));
    }

    private static boolean isAwaited(SeatedBot<?, ?, ?> bot, Moment now) {
        return now.awaitedSince().containsKey(bot.seat);
    }
}
