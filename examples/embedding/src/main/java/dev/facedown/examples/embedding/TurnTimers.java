package dev.facedown.examples.embedding;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.table.Autoplay;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;

/** Drives autoplay from a scheduler, which sleeps until something is due. Here, both people always time out. */
public final class TurnTimers {
    private final ScheduledExecutorService scheduler = Executors.newSingleThreadScheduledExecutor();
    private final Autoplay<?, ?, ?> autoplay;
    private Future<?> alarm = CompletableFuture.completedFuture(true);

    private TurnTimers(Autoplay<?, ?, ?> autoplay) {
        this.autoplay = autoplay;
    }

    /** Runs only on the scheduler's one thread. */
    private void tick() {
        alarm.cancel(false);
        long now = System.currentTimeMillis();
        autoplay.advance(now).ifPresent(at -> alarm = scheduler.schedule(this::tick, at - now, MILLISECONDS));
    }

    public static void main(String[] args) throws InterruptedException {
        var table = Skull.table(3, SkullRules.standard()).open();
        var autoplay = Autoplay.of(table)
                .botPause(Duration.ofMillis(1))
                .decisionTime(Duration.ofMillis(2))
                .bank(Duration.ofMillis(20));
        autoplay.seat(Seat.of(1), SkullBots.casual(RandomSource.secure()));

        var timers = new TurnTimers(autoplay);
        // Any move changes what is due. The listener hears the latest update at once, which starts the first tick.
        table.subscribe(Viewer.spectator(), update -> timers.scheduler.execute(timers::tick));

        var over = new CountDownLatch(1);
        var narrator = Skull.narrator(Locale.ENGLISH);
        table.subscribe(Viewer.spectator(), -1, update -> {
            narrator.tell(update, Viewer.spectator()).forEach(System.out::println);
            if (update.view().isOver()) {
                over.countDown();
            }
        });
        over.await();
        timers.scheduler.shutdownNow();
    }
}
