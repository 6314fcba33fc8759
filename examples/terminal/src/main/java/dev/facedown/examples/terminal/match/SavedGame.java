package dev.facedown.examples.terminal.match;

import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a saved game's file holds: a line that says who plays, and then the table's own save. That save alone, as any
 * other host would write it, opens too.
 */
public record SavedGame(Optional<Players> players, Save save) {
    private static final Pattern PLAYERS_LINE = Pattern.compile("\\A[\\uFEFF\\s]*+(humans=([0-9]{1,2}) bots=([a-z]+))");

    /** The values of {@code --humans} and {@code --bots}. */
    public record Players(int humans, String bots) {
        String line() {
            return "humans=" + humans + " bots=" + bots + "\n";
        }
    }

    /** Reads a file, whose save is checked only when a table is restored from it. */
    public static SavedGame read(Path file) throws IOException {
        requireAPlaceForAFile(file);
        BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
        if (!found.isRegularFile()) {
            throw new NoSuchFileException(file.toString());
        } else if (found.size() > Save.of("").maxBytes()) {
            throw new SaveException(1, SaveException.TOO_LARGE, "the file is larger than any save");
        }
        String text = Files.readString(file);
        Matcher line = PLAYERS_LINE.matcher(text);
        if (!line.find()) {
            return new SavedGame(Optional.empty(), Save.of(text));
        }
        // The line is left blank, so that a fault's line number is the file's.
        return new SavedGame(
                Optional.of(new Players(Integer.parseInt(line.group(2)), line.group(3))),
                Save.of(text.substring(0, line.start(1)) + text.substring(line.end())));
    }

    /** Refuses a path that is a folder, or whose folder is missing. */
    static void requireAPlaceForAFile(Path file) throws IOException {
        Path folder = file.getParent();
        if (Files.isDirectory(file)) {
            throw new FileRefusal("file.folder");
        } else if (folder != null && (Files.notExists(folder) || Files.isRegularFile(folder))) {
            throw new FileRefusal("file.noFolder", folder.toString());
        }
    }
}
