package dev.facedown.examples.web.room;

import dev.facedown.table.Bot;
import dev.facedown.table.Request;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Plays a table's bot seats. A bot's memory is rebuilt from the history, so any server can take over from any other.
 * Bots' commands need no idempotency key, since none is retried: after a failure a bot chooses again.
 */
final class BotRunner<C, E, V> {
    private final Table<C, E, V> table;
    private final Map<Seat, Bot<C, E, V>> bots = new TreeMap<>();
    private long observedVersion = -1;
    private long declinedVersion = -1;

    BotRunner(Table<C, E, V> table, GameType<C, E, V> game, TableSetup setup) {
        this.table = table;
        for (int i = 0; i < setup.seats().size(); i++) {
            if (setup.seats().get(i).bot()) {
                bots.put(Seat.of(i), game.bot().apply(setup.language()));
            }
        }
    }

    /** Returns whether the bots have yet to be asked about the present version. */
    boolean mayMove() {
        return !bots.isEmpty() && declinedVersion < table.version();
    }

    /** Makes at most one move. Interruptions go first, or an awaited bot would always beat them to it. */
    void move() {
        bots.forEach((seat, bot) -> table.updatesSince(seat, observedVersion)
                .forEach(update -> update.events().forEach(bot::observe)));
        observedVersion = table.version();

        List<Seat> awaited = table.awaiting();
        List<Request<C>> interruptions = new ArrayList<>();
        bots.forEach((seat, bot) -> {
            if (!awaited.contains(seat)) {
                bot.choose(table.view(seat)).ifPresent(command -> interruptions.add(Request.of(seat, command)));
            }
        });
        if (!interruptions.isEmpty()) {
            table.submitTogether(interruptions);
        }
        for (Map.Entry<Seat, Bot<C, E, V>> bot : bots.entrySet()) {
            Seat seat = bot.getKey();
            if (table.version() == observedVersion && awaited.contains(seat)) {
                table.submit(seat, bot.getValue().choose(table.view(seat)).orElseThrow())
                        .orThrow();
            }
        }
        if (table.version() == observedVersion) {
            declinedVersion = observedVersion;
        }
    }
}
