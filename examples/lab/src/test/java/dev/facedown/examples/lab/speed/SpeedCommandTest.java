package dev.facedown.examples.lab.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.annotations.Benchmark;

class SpeedCommandTest {

    @Test
    void everyRowNamesABenchmark() throws ClassNotFoundException {
        for (Work row :
                Stream.concat(Work.MOVES.stream(), Work.HOSTING.stream()).toList()) {
            int dot = row.benchmark().indexOf('.');
            Class<?> type = Class.forName(
                    Work.class.getPackageName() + "." + row.benchmark().substring(0, dot));
            assertThat(Arrays.stream(type.getMethods()).filter(method -> method.isAnnotationPresent(Benchmark.class)))
                    .anyMatch(method -> method.getName().equals(row.benchmark().substring(dot + 1)));
        }
    }

    @Test
    void anEarlierReleaseMustBeWhole(@TempDir Path folder) throws IOException {
        assertThatIOException().isThrownBy(() -> Release.in(folder)).withMessageEndingWith("exactly one release");
        for (String name : new String[] {"table-common-0.1.0", "table-common-0.1.0-sources", "skull-core-0.1.0"}) {
            Files.createFile(folder.resolve(name + ".jar"));
        }
        assertThatIOException()
                .isThrownBy(() -> Release.in(folder))
                .withMessageEndingWith("lacks barbarossa-core-0.1.0.jar");
        Files.createFile(folder.resolve("barbarossa-core-0.1.0.jar"));
        assertThat(Release.in(folder).version()).isEqualTo("0.1.0");
        assertThat(Release.in(folder).jars()).hasSize(3);
    }

    @Test
    void aTimeHasTheUnitThatSuitsIt() {
        assertThat(SpeedCommand.time(new Jmh.Rate(4e7, 4e6, 0))).isEqualTo("25.0 ± 2.5 ns");
        assertThat(SpeedCommand.time(new Jmh.Rate(5000, 500, 0))).isEqualTo("200 ± 20 µs");
        assertThat(SpeedCommand.time(new Jmh.Rate(0.5, 0, 0))).isEqualTo("2000 ± 0 ms");
    }
}
