package dev.facedown.examples.embedding;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Request;
import dev.facedown.table.Seat;
import dev.facedown.table.Subscription;
import dev.facedown.table.Table;

/** A bot is a listener that submits. It is shown its seat's updates and nothing else, so it cannot cheat. */
public final class BotsAtATable {
    private BotsAtATable() {}

    public static void main(String[] args) {
        var table = Skull.table(3, SkullRules.standard()).open();
        sit(table, Seat.of(0), SkullBots.casual(RandomSource.secure()));
        sit(table, Seat.of(1), SkullBots.casual(RandomSource.secure()));
        sit(table, Seat.of(2), SkullBots.random(RandomSource.secure()));

        // With a bot in every seat, the game has played itself by now.
        System.out.println(table.outcome().orElseThrow().winners() + " won after " + table.version() + " moves");
    }

    static <C, E, V> Subscription sit(Table<C, E, V> table, Seat seat, Bot<C, E, V> bot) {
        return table.subscribe(seat, -1, update -> {
            update.events().forEach(bot::observe);
            if (update.version() == table.version()) { // Otherwise a newer update is on its way.
                bot.choose(update.view())
                        .map(command -> Request.of(seat, command).withVersion(update.version()))
                        .ifPresent(table::submit);
            }
        });
    }
}
