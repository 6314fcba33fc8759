package dev.facedown.examples.embedding;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.SYNC;

import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Seat;
import dev.facedown.table.Store;
import dev.facedown.table.StoreException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A store makes each move durable before any listener hears of it. This one appends to a file. */
public final class FileStore {
    private FileStore() {}

    public static void main(String[] args) throws IOException {
        Path file = Files.createTempFile("skull", ".jsonl");
        Store<SkullEvent, SkullView> store = entry -> Files.writeString(file, entry.line() + "\n", APPEND, SYNC);

        var table = Skull.table(3, SkullRules.standard()).store(store).open();
        table.submit(Seat.of(0), new SkullCommand.Place(Disc.FLOWER)).orThrow();

        // After a crash, the stored lines are the save.
        var restarted = Skull.restore(Files.readString(file)).store(store).open();
        System.out.println("restarted at version " + restarted.version());

        Files.delete(file); // From here on, the store fails.
        try {
            restarted.submit(Seat.of(1), new SkullCommand.Place(Disc.SKULL));
        } catch (StoreException failure) {
            System.out.println("version " + failure.version() + " was not stored");
            System.out.println("still at version " + restarted.version());
        }
    }
}
