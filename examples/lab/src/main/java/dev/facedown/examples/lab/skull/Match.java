package dev.facedown.examples.lab.skull;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;

/**
 * A series of games between one bot and a table of another kind. Seat 0 always starts, and the solo bot moves on one
 * seat each game, so that no seat's advantage biases its win rate.
 */
record Match(BotKind solo, BotKind others, int players, SkullRules rules) {

    Match(BotKind solo, BotKind others, int players) {
        this(solo, others, players, SkullRules.builder().maxPlayers(12).build());
    }

    WinRate play(int games, long seed) {
        RandomSource seeds = RandomSource.seeded(seed);
        SkullRules fixedStart = rules.toBuilder().starter(Seat.of(0)).build();
        int wins = 0;
        for (int game = 0; game < games; game++) {
            List<Bot<SkullCommand, SkullEvent, SkullView>> bots = new ArrayList<>();
            for (int seat = 0; seat < players; seat++) {
                bots.add((seat == game % players ? solo : others).factory().apply(split(seeds)));
            }
            Seat winner = BotTable.play(bots, fixedStart, split(seeds), step -> {});
            wins += winner.index() == game % players ? 1 : 0;
        }
        return new WinRate(wins, games);
    }

    /** Derives an independent source, so that how often one bot draws does not change the luck of another. */
    private static RandomSource split(RandomSource seeds) {
        return RandomSource.seeded(((long) seeds.nextInt(1 << 30) << 30) | seeds.nextInt(1 << 30));
    }

    String title() {
        return solo.name() + " against " + (players - 1) + " " + others.name();
    }
}
