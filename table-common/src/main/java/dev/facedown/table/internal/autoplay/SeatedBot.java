package dev.facedown.table.internal.autoplay;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.Bot;
import dev.facedown.table.Request;
import dev.facedown.table.Result;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.internal.table.TableLog;
import java.util.Optional;

/**
 * A bot in its seat. It is shown each event once, and asked once at each version: when the store fails, the same answer
 * is sent again. Whatever goes wrong with it is logged, and counts as no answer.
 */
final class SeatedBot<C, E, V> {
    final Seat seat;
    private final Table<C, E, V> table;
    private final Bot<C, E, V> bot;
    private long askedAt = -1;
    private Optional<C> answer = Optional.empty();

    SeatedBot(Table<C, E, V> table, Seat seat, Bot<C, E, V> bot) {
        this.table = table;
        this.seat = seat;
        this.bot = bot;
    }

    Optional<Request<C>> requestAt(long version) {
        if (askedAt < version) {
            ask(version);
        }
        return answer.map(command -> Request.of(seat, command).withVersion(version));
    }

    boolean hasPassedAt(long version) {
        return askedAt == version && answer.isEmpty();
    }

    void rejected(Result.Rejected<E> result) {
        answer = Optional.empty();
        TableLog.botWasRejected(seat, askedAt, result.reason().code());
    }

    private void ask(long version) {
        // Another thread may have moved since. That move's events must wait for the next question.
        var unseen = table.updatesSince(seat, askedAt).subList(0, (int) (version - askedAt));
        askedAt = version;
        answer = Optional.empty();
        boolean sound = true;
        for (Update<E, V> update : unseen) {
            for (E event : update.events()) {
                sound &= show(event, sound);
            }
        }
        if (sound) {
            choose(unseen.get(unseen.size() - 1));
        }
    }

    private boolean show(E event, boolean logFailure) {
        try {
            bot.observe(event);
            return true;
        } catch (Throwable failure) {
            if (logFailure) {
                TableLog.botThrew(seat, askedAt, failure);
            }
            return false;
        }
    }

    private void choose(Update<E, V> latest) {
        try {
            answer = requireNonNull(bot.choose(latest.view()), "the bot chose null");
            if (answer.isEmpty() && latest.awaitedSince().containsKey(seat)) {
                TableLog.botHadNoMove(seat, askedAt);
            }
        } catch (Throwable failure) {
            TableLog.botThrew(seat, askedAt, failure);
        }
    }
}
