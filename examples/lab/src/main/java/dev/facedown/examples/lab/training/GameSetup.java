package dev.facedown.examples.lab.training;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.util.List;

/** One training game. The opponents take the first seats, and the learner all the rest. The starter is drawn. */
record GameSetup(int players, SkullRules rules, List<Bot<SkullCommand, SkullEvent, SkullView>> opponents) {

    /** Draws a table with no opponents: mostly of four and with the standard rules, but of any size and options. */
    static GameSetup draw(RandomSource random) {
        int size = random.nextInt(100);
        int players = size < 78 ? 4 : size < 86 ? 3 : size < 94 ? 5 : size < 99 ? 6 : 7 + random.nextInt(6);
        SkullRules rules = SkullRules.builder()
                .maxPlayers(12)
                .blindLoss(SkullRules.BlindLoss.DRAWN)
                .lastChance(random.nextInt(14) == 0)
                .ownDiscs(random.nextInt(8) == 0 ? SkullRules.OwnDiscs.UP_TO_BID : SkullRules.OwnDiscs.ALL)
                .winsNeeded(random.nextInt(30) == 0 ? 1 + random.nextInt(5) : 2)
                .build();
        return new GameSetup(players, rules, List.of());
    }
}
