package dev.facedown.examples.embedding;

import dev.facedown.table.Autoplay;
import dev.facedown.table.GameType;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.time.Duration;
import java.util.Locale;

/** Hosts each game on the class path, with bots and timers. The one person never moves, so their time runs out. */
public class AnyGame {
    public static void main(String[] args) throws InterruptedException {
        for (GameType<?, ?, ?> type : GameType.all()) {
            System.out.println("== " + type.name());
            host(type);
        }
    }

    private static <C, E, V> void host(GameType<C, E, V> type) throws InterruptedException {
        var table = type.table(type.minPlayers(), "{}").open();
        var narrator = type.narrator(Locale.ENGLISH);
        Seat you = Seat.of(0);
        table.subscribe(you, update -> narrator.tell(update, you).forEach(System.out::println));

        // For real people, these would be seconds.
        var autoplay = Autoplay.of(table).botPause(Duration.ofMillis(1)).decisionTime(Duration.ofMillis(30));
        for (int seat = 1; seat < table.players(); seat++) {
            autoplay.seat(Seat.of(seat), type.bot("casual", Locale.ENGLISH, RandomSource.secure()));
        }
        while (!table.isOver()) {
            autoplay.advance(System.currentTimeMillis());
            Thread.sleep(1); // A game would draw its frame here.
        }
    }
}
