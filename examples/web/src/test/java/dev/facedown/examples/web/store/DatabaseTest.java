package dev.facedown.examples.web.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.table.Viewer;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalLong;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseTest {
    private static final Database.Move OPENING = new Database.Move(0, "{}", 0);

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
                ":resource:games.db"
            })
    void sqliteWithNoFileOfItsOwnIsRefused(String name) {
        assertThatThrownBy(() -> new Database("jdbc:sqlite:" + name)).hasMessageContaining("every game would be lost");
    }

    @Test
    void aMalformedPostgresUrlIsRefusedWithoutBeingQuoted() {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        StreamHandler handler = new StreamHandler(log, new SimpleFormatter());
        Logger.getLogger("").addHandler(handler);
        try {
            assertThatThrownBy(() -> new Database("jdbc:postgresql://ann:hunter2@127.0.0.1/games"))
                    .hasMessageContaining("must look like")
                    .hasMessageNotContaining("hunter2");
        } finally {
            Logger.getLogger("").removeHandler(handler);
            handler.close();
        }
        assertThat(log.toString(UTF_8)).doesNotContain("hunter2");
    }

    @Test
    void aTakenTableIdIsAConflictThatStoresNothingAndIsNoOutage() {
        try (Database database = new Database("jdbc:sqlite:" + folder.resolve("games.db"))) {
            database.create("table", "{}", Map.of(), OPENING, OptionalLong.empty());

            assertThatThrownBy(() -> database.create(
                            "table", "{}", Map.of("hash", Viewer.spectator()), OPENING, OptionalLong.empty()))
                    .matches(Database::isConflict);
            assertThat(database.findLink("hash")).isEmpty();
            assertThat(database.isAvailable()).isTrue();
        }
    }

    @Test
    void releasingAClaimDoesNotUndoTheDueTimeOfALaterMove() {
        try (Database database = new Database("jdbc:sqlite:" + folder.resolve("games.db"))) {
            database.create("table", "{}", Map.of(), OPENING, OptionalLong.of(0));
            database.claimOverdue(5000);
            database.append("table", new Database.Move(1, "{}", 5000), OptionalLong.of(6000));

            database.releaseClaim("table", 5000, OptionalLong.empty());

            assertThat(database.claimOverdue(8000)).containsExactly("table");
        }
    }
}
