package dev.facedown.examples.embedding.highroll;

import dev.facedown.table.GameJson;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.game.JsonFormat;

/** Plays High Roll, with a save and a restore in the middle, and prints the JSON that the second player gets. */
public final class ThirdGame {
    private ThirdGame() {}

    public static void main(String[] args) {
        HighRoll game = new HighRoll();
        GameJson<HighRollCommand, HighRollEvent, HighRollView> json = new JsonFormat<>(game);
        var table = game.table(2, HighRoll.NO_OPTIONS)
                .random(RandomSource.scripted(0, 3, 5))
                .open();
        table.submit(Seat.of(0), HighRollCommand.REROLL).orThrow();

        var restored = game.restore(Save.of(table.save())).open();
        restored.submit(Seat.of(1), HighRollCommand.KEEP).orThrow();
        for (var update : restored.updatesSince(Seat.of(1), -1)) {
            update.events().forEach(event -> System.out.println(json.writeEvent(event)));
        }
    }
}
