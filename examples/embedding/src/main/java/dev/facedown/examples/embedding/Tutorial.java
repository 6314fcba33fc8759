package dev.facedown.examples.embedding;

import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullPosition;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** A game of Skull from a chosen position. The learner follows the strong bot's advice to the end of the round. */
public final class Tutorial {
    private Tutorial() {}

    public static void main(String[] args) {
        teach(RandomSource.secure(), System.out::println);
    }

    static void teach(RandomSource botsLuck, Consumer<String> out) {
        Seat you = Seat.of(0);
        Seat rival = Seat.of(1);
        Save puzzle = SkullPosition.of(4, SkullRules.standard())
                .owns(you, Disc.FLOWER, Disc.SKULL)
                .wins(rival, 1)
                .starter(you)
                .save();
        var table = Skull.restore(puzzle).open();

        out.accept("You hold a flower and a skull. Player 2 needs one more success.");
        var narrator = Skull.narrator(Locale.ENGLISH);
        // Subscribing from the current version skips the invented rounds.
        table.subscribe(
                you, table.version(), update -> narrator.tell(update, you).forEach(out));
        for (int seat = 1; seat < table.players(); seat++) {
            table.seat(Seat.of(seat), SkullBots.casual(botsLuck));
        }

        int round = table.view(you).round();
        while (!table.isOver() && table.view(you).round() == round) {
            // Advice needs every event, including those of the invented rounds.
            List<SkullEvent> seen = table.updatesSince(you, -1).stream()
                    .flatMap(update -> update.events().stream())
                    .toList();
            Map<SkullCommand, Double> advice = SkullBots.advice(table.view(you), seen);
            SkullCommand best = Collections.max(advice.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            out.accept("Hint: " + narrator.say(Skull.type().label(best)));
            table.submit(you, best).orThrow();
        }
    }
}
