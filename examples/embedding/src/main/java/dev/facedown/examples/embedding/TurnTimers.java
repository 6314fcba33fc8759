package dev.facedown.examples.embedding;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullRules;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;

/** The host runs the timers, and the table moves for a player whose time is up. Here, every turn times out. */
public final class TurnTimers {
    private static final long TURN_MILLIS = 2;

    private TurnTimers() {}

    @SuppressWarnings("FutureReturnValueIgnored") // No timer needs cancelling.
    public static void main(String[] args) throws InterruptedException {
        var table = Skull.table(3, SkullRules.standard()).open();
        var clock = Executors.newSingleThreadScheduledExecutor();
        var over = new CountDownLatch(1);
        var narrator = Skull.narrator(Locale.ENGLISH);
        table.subscribe(Viewer.spectator(), update -> {
            narrator.tell(update, Viewer.spectator()).forEach(System.out::println);
            if (update.view().isOver()) {
                over.countDown();
            }
        });

        // A timer that fires after its seat has moved is rejected as stale, so none needs cancelling.
        Map<Seat, Long> armed = new HashMap<>();
        table.subscribe(Viewer.spectator(), update -> {
            update.awaitedSince().forEach((seat, since) -> {
                if (!since.equals(armed.put(seat, since))) {
                    clock.schedule(() -> table.timeOut(seat, since), TURN_MILLIS, MILLISECONDS);
                }
            });
        });

        over.await();
        clock.shutdownNow();
    }
}
