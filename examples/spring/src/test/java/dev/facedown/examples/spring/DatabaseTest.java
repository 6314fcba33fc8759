package dev.facedown.examples.spring;

import static dev.facedown.examples.spring.Client.assertProblem;
import static dev.facedown.examples.spring.Client.field;
import static dev.facedown.examples.spring.Opened.PEOPLE;
import static dev.facedown.examples.spring.Opened.SKULL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.skull.Skull;
import dev.facedown.table.host.Host;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The database's file, and what outlasts a restart. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DatabaseTest {
    @TempDir
    Path folder;

    @Test
    void aRestartResumesTablesAndClocksDespiteADamagedTable() throws IOException {
        Path database = folder.resolve("new folder/100% #1");
        Opened table;
        Opened damaged;
        Stream<String> cutOff;
        try (var before = Server.example(database, "1h", "1h")) {
            table = Opened.at(before, "skull", PEOPLE);
            assertThat(before.as(table.token(0))
                            .post(table.path("/commands?id=a"), SKULL)
                            .statusCode())
                    .isEqualTo(200);
            damaged = Opened.at(before, "skull", PEOPLE);
            before.sql("DELETE FROM facedown_entries WHERE log_id = ? AND pos = 0", damaged.id());
            cutOff = before.listen(table.path("/updates"), 1);
        }
        assertThat(field("id", cutOff)).as("a stream that the shutdown ended").isEmpty();
        Folders.letOthersRead(Path.of(database + ".db"));

        try (var after = Server.example(database, "1h", "1h")) {
            assertThat(after.as(table.token(0))
                            .post(table.path("/commands?id=a"), SKULL)
                            .body())
                    .contains("\"repeat\":true");
            assertThat(after.bean(Host.class).match(table.id(), Skull.type()).deadlines())
                    .hasSize(2);
            assertThat(assertProblem(after.get(damaged.path("")), 500, "bad save"))
                    .isEqualTo("badSave");
            Folders.assertOwnerOnly(database.getParent());
        }
    }

    @Test
    void aFileSystemWithoutPermissionsIsNoObstacle() throws IOException {
        try (var zip = FileSystems.newFileSystem(folder.resolve("disk.zip"), Map.of("create", "true"))) {
            assertThat(zip.supportedFileAttributeViews()).doesNotContain("posix");
            Path file = zip.getPath("/games/games.db");
            Database.create(file);
            Files.writeString(file, "moves");
            Database.restrict(file);
            assertThat(file).hasContent("moves");
        }
    }

    @Test
    void aTildeIsTheHomeFolderAndANegativeTimeIsRefused() {
        assertThat(new Settings("~/games", Duration.ZERO, Duration.ZERO).file(".db"))
                .isEqualTo(Path.of(System.getProperty("user.home"), "games.db"));
        assertThatThrownBy(() -> new Settings("games", Duration.ofSeconds(-1), Duration.ZERO))
                .hasMessageContaining("facedown.bot-pause");
    }
}
