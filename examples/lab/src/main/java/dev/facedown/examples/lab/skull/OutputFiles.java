package dev.facedown.examples.lab.skull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Checks an output file before a long run, so that a bad path fails at once instead of after the work. */
final class OutputFiles {

    private OutputFiles() {}

    /** Creates the file's folder if it is missing. */
    static void requireWritable(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new IOException(file + " is a folder, not a file");
        }
        Files.createDirectories(folder);
        if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw new IOException(file + " cannot be written");
        }
    }
}
