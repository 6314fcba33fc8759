package dev.facedown.table.host.storage;

import static dev.facedown.table.host.Storage.ABSENT;
import static dev.facedown.testkit.internal.Race.together;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.table.host.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sqlite.SQLiteDataSource;

class SqliteStorageTest extends JdbcContract {
    @TempDir
    Path folder;

    @Override
    String emptyDatabase() {
        return Databases.sqlite(folder);
    }

    @Override
    String settings() {
        return """
                SELECT timeout || synchronous || secure_delete || fullfsync || journal_mode
                FROM pragma_busy_timeout, pragma_synchronous, pragma_secure_delete, pragma_fullfsync, pragma_journal_mode""";
    }

    @Override
    String[] refuseSecrets() {
        return new String[] {"""
            CREATE TRIGGER refuse INSTEAD OF INSERT ON facedown_entries WHEN NEW.entry LIKE 'secret%'
            BEGIN SELECT RAISE(ABORT, NEW.entry); END"""};
    }

    @ParameterizedTest
    @CsvSource({
        ":memory:, Storage.inMemory()",
        "'', Storage.inMemory()",
        "file:name?mode=memory&cache=shared, Storage.inMemory()",
        "file:/name?vfs=memdb, memory"
    })
    void aDatabaseWithNoFileIsRefused(String name, String advice) {
        assertRefused("jdbc:sqlite:" + name, advice);
    }

    @ParameterizedTest
    @CsvSource({
        "journal_mode, OFF",
        "journal_mode, MEMORY",
        "journal_mode, PERSIST",
        "locking_mode, EXCLUSIVE",
        "synchronous, OFF"
    })
    void anUnsafeSettingIsRefused(String setting, String value) {
        assertRefused(emptyDatabase() + "?" + setting + "=" + value, setting);
    }

    @Test
    void theLargestLogsAreKept() throws Exception {
        assertKeepsTheLargestLogs();
    }

    @ParameterizedTest
    @ValueSource(strings = {"DELETE", "WAL"})
    void twoBusyStoragesWithNoPoolStarveNobody(String journal) throws Exception {
        SQLiteDataSource unpooled = new SQLiteDataSource();
        unpooled.setUrl(emptyDatabase() + "?journal_mode=" + journal);
        List<Storage> both = List.of(Storage.jdbc(unpooled), Storage.jdbc(unpooled));

        assertThat(together(16, thread -> () -> {
                    int found = 0;
                    for (int n = 0; n < 10; n++) {
                        both.get(thread % 2).write(creation(thread + "/" + n, "a"));
                        found += both.get(n % 2).read(thread + "/" + n, 0).size();
                    }
                    return found;
                }))
                .containsOnly(10);
    }

    @Test
    void aLockedFileFailsEveryCallSoonAndThenServesAgain() throws Exception {
        try (Connection other = DriverManager.getConnection(url)) {
            Databases.execute(other, "BEGIN EXCLUSIVE");

            assertThat(together(8, n -> () -> failsSoon(n < 2 ? storage::nextDue : () -> write("m" + n, 0, 1, 0, "a"))))
                    .hasSize(8);
        }
        assertThat(write("m7", ABSENT, 1, 0, "a")).isTrue();
    }

    /** The logs share pages, where deleting the rows of one would make SQLite move and copy those of another. */
    @ParameterizedTest
    @ValueSource(strings = {"DELETE", "TRUNCATE", "WAL"})
    void noFileKeepsErasedText(String journal) throws Exception {
        storage = Storage.jdbc(pool(emptyDatabase() + "?journal_mode=" + journal));
        Random random = new Random(1);
        List<String> ids =
                new ArrayList<>(IntStream.range(0, 40).mapToObj(n -> "m" + n).toList());
        for (int at = 0; at < 8; at++) {
            for (String id : ids) {
                write(id, at, at + 1, 2 * at, secret(id, random), secret(id, random));
            }
        }
        Set<String> kept = new TreeSet<>(ids);
        for (String id : List.copyOf(ids)) {
            ids.add("new" + id);
        }
        Collections.shuffle(ids.subList(0, 40), random);

        for (String id : ids) {
            if (id.startsWith("new")) {
                assertThat(write(id.substring(3), 9, ABSENT, 0)).isTrue();
            } else {
                assertThat(write(id, 8, 9, 0, secret("new" + id, random), secret("new" + id, random)))
                        .isTrue();
                kept.add("new" + id);
            }
            kept.remove(id);
            assertThat(secretsOnDisk()).isEqualTo(kept);
        }
    }

    private static String secret(String name, Random random) {
        return ("<secret " + name + ">").repeat(1 + random.nextInt(random.nextInt(20) == 0 ? 900 : 50));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16le"})
    void theSpaceOfErasedEntriesIsUsedAgain(String encoding) throws Exception {
        String file = emptyDatabase();
        Databases.execute(file, "PRAGMA encoding = '" + encoding + "'", "CREATE TABLE other (n)");
        storage = Storage.jdbc(pool(file));

        for (int n = 0; n < 30; n++) {
            String[] entries = {"é".repeat(30_000 - n), "", "😀".repeat(30 - n)};
            write("m", n, n + 1, 0, entries);
            assertThat(storage.read("m", 0).equals(List.of(entries))).isTrue();
        }

        assertThat(Files.size(Path.of(file.substring("jdbc:sqlite:".length())))).isLessThan(200_000);
    }

    @Test
    void aWalThatAReaderHeldIsEmptiedAtALaterCall() throws Exception {
        String wal = emptyDatabase() + "?journal_mode=WAL";
        storage = Storage.jdbc(pool(wal));
        write("m", ABSENT, 1, 0, "a");
        write("m", 1, 2, 1, "<secret m>");
        try (Connection reader = DriverManager.getConnection(wal)) {
            Databases.execute(reader, "BEGIN", "SELECT * FROM facedown_logs");
            assertThat(write("m", 2, ABSENT, 0)).isTrue();
            assertThat(secretsOnDisk()).containsExactly("m");
        }

        storage.nextDue();

        assertThat(secretsOnDisk()).isEmpty();
    }

    private Set<String> secretsOnDisk() throws IOException {
        Set<String> found = new TreeSet<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Pattern.compile("<secret (\\w+)>")
                        .matcher(Files.readString(file, ISO_8859_1))
                        .results()
                        .forEach(match -> found.add(match.group(1)));
            }
        }
        return found;
    }
}
