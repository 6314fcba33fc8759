package dev.facedown.examples.web;

import dev.facedown.table.Bot;
import dev.facedown.table.Request;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A table's bots. They keep nothing that the history cannot give back, so any server can take over from any other.
 * Their commands need no id, since none is ever sent twice: after a failure a bot looks again and chooses anew.
 */
final class Bots<C, E, V> {
    private final Table<C, E, V> table;
    private final Map<Seat, Bot<C, E, V>> bots = new TreeMap<>();
    private long shown = -1;
    private long declined = -1;

    Bots(Table<C, E, V> table, Game<C, E, V> game, Setup setup) {
        this.table = table;
        for (int i = 0; i < setup.seats().size(); i++) {
            if (setup.seats().get(i).bot()) {
                bots.put(Seat.of(i), game.bot().apply(setup.language()));
            }
        }
    }

    /** Returns whether the bots have yet to be asked about the present version. */
    boolean mayMove() {
        return !bots.isEmpty() && declined < table.version();
    }

    /** Makes at most one move. Those who want to interrupt come first, or they would never get in between bots. */
    void move() {
        bots.forEach((seat, bot) -> table.updatesSince(seat, shown)
                .forEach(update -> update.events().forEach(bot::observe)));
        shown = table.version();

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
            if (table.version() == shown && awaited.contains(seat)) {
                table.submit(seat, bot.getValue().choose(table.view(seat)).orElseThrow())
                        .orThrow();
            }
        }
        if (table.version() == shown) {
            declined = shown;
        }
    }
}
