package dev.facedown.examples.lab.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.runner.RunnerException;

class SpeedCommandTest {
    @TempDir
    Path folder;

    @Test
    void aTimeHasTheUnitThatSuitsIt() {
        assertThat(Markdown.time(25)).isEqualTo("25.0 ns");
        assertThat(Markdown.time(200_000)).isEqualTo("200 µs");
        assertThat(Markdown.time(999_900)).isEqualTo("1.00 ms");
        assertThat(Markdown.time(2e9)).isEqualTo("2.00 s");
    }

    @Test
    void anotherReleasesJarsTakeThePlaceOfOurs() throws IOException {
        List<Path> jars = new ArrayList<>();
        for (String module : List.of("table-common", "skull-core", "barbarossa-core")) {
            jars.add(Files.createFile(folder.resolve(module + "-0.2.0.jar")).toRealPath());
            Files.createFile(folder.resolve(module + "-0.2.0-sources.jar"));
        }
        Release other = Release.of(List.of(folder));
        assertThat(other).isEqualTo(Release.of(jars));
        assertThat(other.entries())
                .filteredOn(entry -> entry.toString().matches(".*(table-common|skull-core|barbarossa-core).*"))
                .isEqualTo(jars);
        assertThatThrownBy(() -> Release.of(jars.subList(0, 2))).hasMessageContaining("one jar of barbarossa-core");
    }

    @Test
    void onlyAMissingPartOfTheApiIsAFeatureThatAReleaseLacks() {
        assertThat(lack(new NoClassDefFoundError("dev/facedown/table/host/Storage")))
                .isPresent();
        assertThat(lack(new NoSuchMethodError("'java.util.List dev.facedown.table.GameType.board(java.lang.Object)'")))
                .isPresent();

        assertThat(lack(new NoClassDefFoundError("Could not initialize class dev.facedown.skull.Skull")))
                .isEmpty();
        assertThat(lack(new NoClassDefFoundError("dev/facedown/table/internal/json/Printer")))
                .isEmpty();
        assertThat(lack(new NoClassDefFoundError("dev/facedown/examples/lab/speed/Row")))
                .isEmpty();
        assertThat(lack(new NoClassDefFoundError("com/fasterxml/jackson/databind/JsonNode")))
                .isEmpty();
        assertThat(lack(new IllegalStateException("dev/facedown/table/host/Storage")))
                .isEmpty();
    }

    /** JMH hands a benchmark's failure on like this. */
    private static Optional<String> lack(Throwable failure) {
        Exception carrier = new Exception();
        carrier.addSuppressed(failure);
        return Release.lackBehind(new RunnerException("failed", carrier));
    }
}
