package dev.facedown.examples.lab.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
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
    void aTimeHasTheUnitThatSuitsIt() {
        assertThat(SpeedCommand.time(new Jmh.Rate(4e7, 4e6, 0))).isEqualTo("25.0 ± 2.5 ns");
        assertThat(SpeedCommand.time(new Jmh.Rate(5000, 500, 0))).isEqualTo("200 ± 20 µs");
        assertThat(SpeedCommand.time(new Jmh.Rate(0.5, 0, 0))).isEqualTo("2000 ± 0 ms");
    }
}
