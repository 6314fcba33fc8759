package dev.facedown.examples.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.READ;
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
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A store makes each move durable before any listener hears of it. This one keeps one table's game in a file. */
public final class FileStore<E, V> implements Store<E, V> {
    private final Path file;

    /**
     * Where the last whole line ends. What lies beyond is left from a write that failed, and was never acknowledged.
     */
    private long end;

    private String lineBreakOwed;

    private byte[] lastLine;
    private byte[] lastTried = {};

    private FileStore(Path file, byte[] bytes, int end) {
        this.file = file;
        this.end = end;
        this.lineBreakOwed = end == 0 || bytes[end - 1] == '\n' ? "" : "\n";
        this.lastLine = Arrays.copyOfRange(bytes, startOfLastLine(bytes, end), end);
    }

    private static int startOfLastLine(byte[] bytes, int end) {
        int start = Math.max(end - 1, 0);
        while (start > 0 && bytes[start - 1] != '\n') {
            start--;
        }
        return start;
    }

    /** Opens a new game in a file that does not exist yet. */
    static <C, E, V> Table<C, E, V> create(Table.Builder<C, E, V> game, Path file) throws IOException {
        return game.store(new FileStore<>(Files.createFile(file), new byte[0], 0))
                .open();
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
            return restore(type, file, bytes, startOfLastLine(bytes, end));
        }
    }

    private static <C, E, V> Table<C, E, V> restore(GameType<C, E, V> type, Path file, byte[] bytes, int end) {
        // Unlike Files.readString, this takes a character that a crash cut in two. Checksums catch any other damage.
        String save = new String(bytes, 0, end, UTF_8);
        return type.restore(save).store(new FileStore<>(file, bytes, end)).open();
    }

    @Override
    public void append(Entry<E, V> entry) throws IOException {
        try (FileChannel channel = FileChannel.open(file, READ, WRITE)) {
            requireNoOtherWriter(Channels.newInputStream(channel.position(end - lastLine.length)));
            channel.truncate(end);
        }
        byte[] line = (lineBreakOwed + entry.line() + "\n").getBytes(UTF_8);
        lastTried = line;
        Files.write(file, line, APPEND, SYNC);
        end += line.length;
        lastLine = line;
        lineBreakOwed = "";
    }

    /** Stands in for a database's unique key: an erasure changes the last line, and another table adds one. */
    private void requireNoOtherWriter(InputStream rest) throws IOException {
        boolean sameLastLine = Arrays.equals(rest.readNBytes(lastLine.length), lastLine);
        byte[] after = rest.readAllBytes();
        String text = new String(after, UTF_8);
        boolean newLine = text.contains("}\n") && !text.contains("\0") && !Arrays.equals(after, lastTried);
        if (!sameLastLine || newLine) {
            throw new IOException(file + " has been written to by something else: reopen it");
        }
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
