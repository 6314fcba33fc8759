package dev.facedown.examples.spring;

import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;
import static java.nio.file.attribute.PosixFilePermissions.asFileAttribute;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Set;
import javax.sql.DataSource;
import org.slf4j.LoggerFactory;
import org.springframework.boot.jdbc.DataSourceBuilder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Opens the SQLite file. It holds every secret, so only its owner may read it. */
@Configuration(proxyBeanMethods = false)
class Database {
    private static final Set<PosixFilePermission> OWNER_ONLY = Set.of(OWNER_READ, OWNER_WRITE);

    @Bean
    DataSource dataSource(Settings settings) throws IOException {
        Path file = settings.file(".db");
        create(file); // SQLite gives the files that it adds the permissions of this one.
        List.of(".db", ".db-wal", ".db-shm").forEach(ending -> restrict(settings.file(ending)));
        return DataSourceBuilder.create() // FULL, so that the migration's copies are on disk before their source goes.
                .url("jdbc:sqlite:" + file.toUri() + "?journal_mode=WAL&synchronous=FULL")
                .build();
    }

    static void create(Path file) throws IOException {
        Path folder = file.getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        if (!Files.exists(file) && hasPermissions(file)) {
            Files.createFile(file, asFileAttribute(OWNER_ONLY));
        }
    }

    static void restrict(Path file) {
        try {
            if (Files.exists(file) && hasPermissions(file)) {
                Files.setPosixFilePermissions(file, OWNER_ONLY);
            }
        } catch (IOException refused) { // As on a FAT drive under Linux.
            LoggerFactory.getLogger(Database.class).warn("Others may be able to read {}: {}", file, refused.toString());
        }
    }

    private static boolean hasPermissions(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
