package dev.facedown.table.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.suites.hosting.ErrorOutput;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Runs seeds until it has injected {@code -Dfaults=N}, starting from {@code -Dseed=N}. */
@Tag("slow")
class SimulationTest {

    @Test
    void noFaultLosesOrDoublesAMoveSplitsTheServersStallsAMatchOrCostsAPlayerTime() {
        Map<String, Long> counts = new TreeMap<>();
        long faults = Long.getLong("faults", 10_000);
        for (long seed = Long.getLong("seed", 0); counts.getOrDefault("faults", 0L) < faults; seed++) {
            run(seed, counts);
        }

        System.out.println(counts);
        assertThat(counts)
                .as("what the runs came across")
                .containsKeys(
                        "crashes",
                        "deletions",
                        "entries: Paused",
                        "entries: Recovered",
                        "entries: Returned",
                        "entries: Seated",
                        "erasures",
                        "late writes",
                        "lost races",
                        "repeats",
                        "time-outs");
    }

    private static void run(long seed, Map<String, Long> counts) {
        String log = ErrorOutput.of(() -> {
            try {
                new Simulation(seed, counts).run();
            } catch (Exception | AssertionError failure) {
                throw new AssertionError("seed " + seed + ": " + failure, failure);
            }
        });
        counts.merge("seeds", 1L, Long::sum);
        assertThat(log).as("the log of seed " + seed).doesNotContain("secret", "\tat ", "The bot for");
    }
}
