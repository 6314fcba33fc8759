package dev.facedown.examples.web.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.jdbi.v3.core.Jdbi;

/** Keeps a SQLite database, which holds every secret, from the machine's other users. */
final class SqliteFiles {

    private SqliteFiles() {}

    /** Call it before the first write. SQLite gives the files that it makes later the same permissions. */
    static void restrictToOwner(String url) {
        // SQLite knows best which file a URL means.
        String name = Jdbi.create(url)
                .withHandle(handle -> handle.select("PRAGMA database_list")
                        .map((row, context) -> row.getString("file"))
                        .first());
        for (String suffix : List.of("", "-wal", "-shm")) {
            Path file = Path.of(name + suffix);
            var permissions = Files.getFileAttributeView(file, PosixFileAttributeView.class);
            if (permissions != null && !name.isEmpty() && Files.exists(file)) {
                try {
                    permissions.setPermissions(PosixFilePermissions.fromString("rw-------"));
                } catch (IOException failure) {
                    throw new UncheckedIOException(file + " could not be made private: this user must own it", failure);
                }
            }
        }
    }
}
