package dev.facedown.examples.embedding;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;

/** A seated bot plays as soon as it may. It is shown its seat's updates and nothing else, so it cannot cheat. */
public final class BotsAtATable {
    private BotsAtATable() {}

    public static void main(String[] args) {
        var table = Skull.table(3, SkullRules.standard()).open();
        table.seat(Seat.of(0), SkullBots.strong(RandomSource.secure()));
        table.seat(Seat.of(1), SkullBots.casual(RandomSource.secure()));
        table.seat(Seat.of(2), SkullBots.random(RandomSource.secure()));

        // With a bot in every seat, the game has played itself by now.
        System.out.println(table.outcome().orElseThrow().winners() + " won after " + table.version() + " moves");
    }
}
