package dev.facedown.examples.embedding;

import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.table.Seat;
import dev.facedown.table.host.Host;
import dev.facedown.table.host.MatchSetup;
import dev.facedown.table.host.Occupant;
import dev.facedown.table.host.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.concurrent.Executors;

/** The least that a host needs: a match with a bot and a time limit, and one move that is stored. */
public class QuickHost {
    public static void main(String[] args) throws IOException {
        var scheduler = Executors.newScheduledThreadPool(4);
        var storage = Storage.files(Files.createTempDirectory("facedown"));

        var host = Host.builder(storage).open(scheduler);
        var setup = MatchSetup.of(Occupant.person("ann"), Occupant.person("bob"), Occupant.bot("strong"));
        var match = host.create("first", Skull.type(), setup.decisionTime(Duration.ofSeconds(30)));
        match.table().submit(Seat.of(0), new SkullCommand.Place(Disc.FLOWER)); // Returns once the move is on disk.
        String forAnn = Skull.json().writeView(match.table().view(Seat.of(0))); // Has no other player's secrets.

        System.out.println(forAnn);
        host.close();
        storage.close();
        scheduler.shutdown();
    }
}
