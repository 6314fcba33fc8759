package dev.facedown.examples.lab.speed;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs one row at a time, in JVMs of its own.
 *
 * @param warmUpSeconds null to take each row's own
 */
record Jmh(Path recordings, int forks, @Nullable Integer warmUpSeconds, String collector) {
    private static final String CLASS_PATH = "java.class.path";
    private static final int MEASUREMENTS = 5;

    Figures run(Row<?, ?, ?> row, Release release) throws RunnerException {
        int warmUp = warmUpSeconds == null ? row.feature().warmUpSeconds() : warmUpSeconds;
        Options options = new OptionsBuilder()
                .include(RowBenchmark.class.getName())
                .param("row", row.name())
                .param("recordings", recordings.toString())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(forks)
                .jvmArgs("-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch", "-XX:+Use" + collector + "GC")
                .syncIterations(false)
                .warmupIterations(2 * warmUp)
                .warmupTime(TimeValue.milliseconds(500))
                .measurementIterations(MEASUREMENTS)
                .measurementTime(TimeValue.milliseconds(Math.max(100, 40 * warmUp)))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();

        // JMH starts its JVMs with this property, and has no option for their class path.
        String usual = System.getProperty(CLASS_PATH);
        System.setProperty(CLASS_PATH, release.classPath());
        try {
            return figuresOf(new Runner(options).runSingle(), row.feature().movesPerCall());
        } finally {
            System.setProperty(CLASS_PATH, usual);
        }
    }

    private static Figures figuresOf(RunResult result, double movesPerCall) {
        double[] warm = sorted(result, "calls");
        double range = warm[warm.length - 1] - warm[0];
        double bytes = Arrays.stream(sorted(result, "bytes")).sum()
                / Arrays.stream(sorted(result, "weighedCalls")).sum();
        return new Figures(
                median(sorted(result, "coldNanos")),
                median(warm) / movesPerCall,
                range / 2 / median(warm),
                bytes / movesPerCall);
    }

    private static double[] sorted(RunResult result, String counter) {
        return result.getBenchmarkResults().stream()
                .flatMap(fork -> fork.getIterationResults().stream())
                .mapToDouble(iteration -> requireNonNull(
                                iteration.getSecondaryResults().get(counter))
                        .getScore())
                .sorted()
                .toArray();
    }

    private static double median(double[] sorted) {
        return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
    }
}
