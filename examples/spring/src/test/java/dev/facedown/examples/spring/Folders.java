package dev.facedown.examples.spring;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collection;
import java.util.List;

/** Checks of the folder that holds a database. */
final class Folders {
    static final boolean POSIX =
            FileSystems.getDefault().supportedFileAttributeViews().contains("posix");

    private Folders() {}

    static List<Path> files(Path folder) throws IOException {
        try (var files = Files.list(folder)) {
            return files.toList();
        }
    }

    /** Closing a file drops this process's locks on it, so call this only while it has no server running. */
    static void assertNoFileHas(Path folder, Collection<String> secrets) throws IOException {
        assertThat(files(folder)).isNotEmpty();
        for (Path file : files(folder)) {
            String bytes = Files.readString(file, ISO_8859_1);
            assertThat(secrets).as("in %s", file).isNotEmpty().noneMatch(bytes::contains);
        }
    }

    static void assertOwnerOnly(Path folder) throws IOException {
        for (Path file : POSIX ? files(folder) : List.<Path>of()) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .as("%s", file)
                    .isEqualTo("rw-------");
        }
    }

    static void letOthersRead(Path file) throws IOException {
        if (POSIX) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
        }
    }
}
