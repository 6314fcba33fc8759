package dev.facedown.examples.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.table.GameType;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.Store;
import dev.facedown.table.StoreException;
import dev.facedown.table.Table;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A store makes each move durable before any listener hears of it. This one keeps one table's game in a file. */
public final class FileStore<E, V> implements Store<E, V> {
    private final Path file;

    /**
     * Where the last whole line ends. What lies beyond is left from a write that failed, and was never acknowledged.
     */
    private long end;

    private String lineBreakOwed;

    private FileStore(Path file, long end, String lineBreakOwed) {
        this.file = file;
        this.end = end;
        this.lineBreakOwed = lineBreakOwed;
    }

    /** Opens a new game in a file that does not exist yet. */
    static <C, E, V> Table<C, E, V> create(Table.Builder<C, E, V> game, Path file) throws IOException {
        return game.store(new FileStore<>(Files.createFile(file), 0, "")).open();
    }

    /**
     * Goes on with a game after a restart, less any line that a crash tore. Other damage is a {@link SaveException}.
     */
    static <C, E, V> Table<C, E, V> reopen(GameType<C, E, V> type, Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        int end = bytes.length;
        while (end > 0 && bytes[end - 1] == 0) {
            end--; // The file grew, but its data never reached the disk.
        }
        try {
            return restore(type, file, bytes, end);
        } catch (SaveException refusal) {
            if (!refusal.code().equals(SaveException.TORN)) {
                throw refusal;
            }
            do {
                end--;
            } while (end > 0 && bytes[end - 1] != '\n');
            return restore(type, file, bytes, end);
        }
    }

    private static <C, E, V> Table<C, E, V> restore(GameType<C, E, V> type, Path file, byte[] bytes, int end) {
        // Unlike Files.readString, this takes a character that a crash cut in two. Checksums catch any other damage.
        String save = new String(bytes, 0, end, UTF_8);
        return type.restore(save)
                .store(new FileStore<>(file, end, save.endsWith("\n") ? "" : "\n"))
                .open();
    }

    @Override
    public void append(Entry<E, V> entry) throws IOException {
        try (FileChannel channel = FileChannel.open(file, WRITE)) {
            channel.truncate(end);
        }
        byte[] line = (lineBreakOwed + entry.line() + "\n").getBytes(UTF_8);
        Files.write(file, line, APPEND, SYNC);
        end += line.length;
        lineBreakOwed = "";
    }

    public static void main(String[] args) throws IOException {
        Path folder = Files.createTempDirectory("facedown");
        Path file = folder.resolve("skull.jsonl");
        var table = FileStore.create(Skull.type().table(3, "{}"), file);
        table.submit(Seat.of(0), new SkullCommand.Place(Disc.FLOWER)).orThrow();

        Files.writeString(file, "{\"checksum\":\"3f", APPEND); // A crash in the middle of the next move.
        var restarted = FileStore.reopen(Skull.type(), file);
        System.out.println("restarted at version " + restarted.version());

        Files.delete(file); // From here on, the store fails.
        Files.delete(folder);
        try {
            restarted.submit(Seat.of(1), new SkullCommand.Place(Disc.SKULL));
        } catch (StoreException failure) {
            System.out.println("version " + failure.version() + " was not stored");
            System.out.println("still at version " + restarted.version());
        }
    }
}
