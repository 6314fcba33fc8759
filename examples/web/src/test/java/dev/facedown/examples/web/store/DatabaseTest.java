package dev.facedown.examples.web.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.attribute.PosixFilePermissions.fromString;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.examples.web.Sql;
import dev.facedown.table.host.Storage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                ":memory:",
                "file:",
                "file::memory:",
                "file::memory:?cache=shared",
                "file:%3Amemory%3A",
                "file:games?mode=memory",
                "file:games?vfs=memdb",
                "file:/games?vfs=memdb",
                ":resource:empty.sqlite"
            })
    void sqliteWithNoFileOfItsOwnIsRefused(String name) {
        assertThatThrownBy(() -> new Database("jdbc:sqlite:" + name, Clock.systemUTC()))
                .hasMessageContaining("in memory");
    }

    @Test
    void aMalformedPostgresUrlIsRefusedWithoutBeingQuoted() {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        StreamHandler handler = new StreamHandler(log, new SimpleFormatter());
        Logger.getLogger("").addHandler(handler);
        try {
            assertThatThrownBy(() -> new Database("jdbc:postgresql://ann:hunter2@127.0.0.1/games", Clock.systemUTC()))
                    .hasMessageContaining("must look like")
                    .hasMessageNotContaining("hunter2");
        } finally {
            Logger.getLogger("").removeHandler(handler);
            handler.close();
        }
        assertThat(log.toString(UTF_8)).doesNotContain("hunter2");
    }

    @Test
    void onSqliteTheHostAndTheDirectoryQueueForEachOtherInsteadOfFailing() throws Exception {
        var move = new Storage.Write("m", Storage.ABSENT, 1, 0, List.of("a"), OptionalLong.empty());
        try (Database database = new Database("jdbc:sqlite:" + folder.resolve("games.db"), Clock.systemUTC())) {
            FutureTask<Boolean> storing = new FutureTask<>(() -> database.storage.write(move));

            database.write(handle -> {
                handle.execute("CREATE TABLE slow (n)");
                new Thread(storing).start();
                // Longer than the storage waits for SQLite's own lock.
                assertThatThrownBy(() -> storing.get(400, MILLISECONDS)).isInstanceOf(TimeoutException.class);
                return true;
            });

            assertThat(storing.get()).isTrue();
        }
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void theFilesAreForTheirOwnerAloneEvenIfTheyWereNot() throws IOException {
        String url = "jdbc:sqlite:" + folder.resolve("games.db");
        List<Handle> held = new ArrayList<>();
        for (int opening = 0; opening < 2; opening++) {
            Database database = new Database(url, Clock.systemUTC());
            held.add(Sql.hold(url, "SELECT * FROM facedown_logs")); // So that closing leaves the log's files.
            try (Stream<Path> files = Files.list(folder)) {
                assertThat(files).hasSize(3).allSatisfy(file -> {
                    assertThat(Files.getPosixFilePermissions(file)).isEqualTo(fromString("rw-------"));
                    Files.setPosixFilePermissions(file, fromString("rw-r--r--"));
                });
            }
            database.close();
        }
        held.forEach(Handle::close);
    }
}
