package dev.facedown.examples.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.facedown.barbarossa.Barbarossa;
import dev.facedown.barbarossa.BarbarossaCommand;
import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileStoreTest {
    private Path file;
    private Table<BarbarossaCommand, ?, ?> table;

    /** The shapes have characters of two, three and four bytes for a crash to cut. */
    @BeforeEach
    void playTwoMoves(@TempDir Path folder) throws IOException {
        file = folder.resolve("game.jsonl");
        table = FileStore.create(Barbarossa.type().table(3, "{}"), file);
        table.submit(Seat.of(0), new Sculpt("ox", "", List.of(), "é花🌸")).orThrow();
        table.submit(Seat.of(0), new Sculpt("cup", "", List.of(), "é花🌸")).orThrow();
    }

    private Table<BarbarossaCommand, ?, ?> reopen() throws IOException {
        return FileStore.reopen(Barbarossa.type(), file);
    }

    private void assertPlaysOnAndSurvivesASecondRestart(Table<BarbarossaCommand, ?, ?> running) throws IOException {
        running.submit(Seat.of(1), new Sculpt("key")).orThrow();
        running.submit(Seat.of(2), new Sculpt("hat")).orThrow();
        assertThat(reopen().save()).isEqualTo(running.save()).isEqualTo(Files.readString(file));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 600})
    void aCrashAtAnyByteLosesNoWholeLineThoughItLeavesThisManyNuls(int nuls) throws IOException {
        byte[] whole = Files.readAllBytes(file);
        for (int cut = 0; cut <= whole.length; cut++) {
            Files.write(file, Arrays.copyOf(Arrays.copyOf(whole, cut), cut + nuls));
            // A line that lacks only its line break is whole.
            String wholeLines =
                    new String(whole, 0, Math.min(cut + 1, whole.length), UTF_8).replaceAll("[^\n]*\\z", "");
            if (wholeLines.isEmpty()) {
                assertThatThrownBy(this::reopen).as("the game never opened").isInstanceOf(SaveException.class);
            } else {
                var restarted = reopen();
                assertThat(restarted.save()).as("cut at byte %d", cut).isEqualTo(wholeLines);
                assertPlaysOnAndSurvivesASecondRestart(restarted);
            }
        }
    }

    @Test
    void whatAFailedWriteLeftBehindIsOverwrittenWithNoRestart() throws IOException {
        Files.writeString(file, "{\"checksum\":\"" + "0".repeat(2000), APPEND);
        assertPlaysOnAndSurvivesASecondRestart(table);
    }

    @Test
    void damageThatIsNoTornLineIsRefusedAndTheFileIsLeftAsItIs() throws IOException {
        String damaged = Files.readString(file).replace("cup", "cap");
        Files.writeString(file, damaged);

        assertThatThrownBy(this::reopen).hasMessageStartingWith("line 3: the checksum does not match");
        assertThat(file).usingCharset(UTF_8).hasContent(damaged);
    }

    @Test
    void aTableThatHasNotHeardOfAnErasureOrOfAnotherTablesMoveStoresNothing() throws IOException {
        Files.writeString(file, Barbarossa.eraseShape(Save.of(table.save()), 0).text());
        var behind = reopen();
        var running = reopen();
        running.submit(Seat.of(0), new Sculpt("owl")).orThrow();

        for (var stale : List.of(table, behind)) {
            assertThatThrownBy(stale::abort).cause().hasMessageEndingWith("reopen it");
        }
        assertPlaysOnAndSurvivesASecondRestart(running);
    }
}
