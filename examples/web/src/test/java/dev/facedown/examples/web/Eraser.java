package dev.facedown.examples.web;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.examples.web.store.Database;
import dev.facedown.table.Seat;
import dev.facedown.table.host.Host;
import java.time.Clock;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** An operator's own program, which erases a player's text in the server's database. */
public final class Eraser {
    private Eraser() {}

    public static void erase(String url, Clock clock, ApiClient.Links links, Seat seat) {
        ScheduledExecutorService scheduler = Executors.newSingleThreadScheduledExecutor();
        try (Database database = new Database(url, clock);
                Host host = Host.builder(database.storage).clock(clock).open(scheduler)) {
            host.match(Journal.idOf(database, links), Barbarossa.type()).rewrite(save -> Barbarossa.erase(save, seat));
        } finally {
            scheduler.shutdown();
        }
    }
}
