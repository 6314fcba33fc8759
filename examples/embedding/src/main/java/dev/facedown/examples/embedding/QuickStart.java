package dev.facedown.examples.embedding;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullRules;
import dev.facedown.table.Seat;
import java.util.Locale;
import java.util.Random;

public class QuickStart {
    public static void main(String[] args) {
        var table = Skull.table(4, SkullRules.standard()).open();

        // This listener gets only what the first player may know.
        Seat you = Seat.of(0);
        var narrator = Skull.narrator(Locale.ENGLISH);
        table.subscribe(you, update -> narrator.tell(update, you).forEach(System.out::println));

        // Your app would ask its players. Here, each seat sends a random legal command.
        var random = new Random();
        while (!table.isOver()) {
            Seat seat = table.awaiting().get(0);
            var legal = table.view(seat).legalCommands();
            table.submit(seat, legal.get(random.nextInt(legal.size()))).orThrow();
        }
    }
}
