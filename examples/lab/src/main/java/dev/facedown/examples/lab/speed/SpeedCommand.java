package dev.facedown.examples.lab.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Runs the JMH benchmarks, and prints their figures beside a baseline's. */
@Command(name = "speed", description = "Measures moves a second, views and restores with JMH, in about seven minutes.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields in.
public final class SpeedCommand implements Callable<Integer> {
    private static final Pattern MOVES_A_SECOND = Pattern.compile("moves/s (\\d+)");

    @Spec
    CommandSpec spec;

    @Option(names = "--baseline", description = "A program that prints 'moves/s N', run before each game's benchmark.")
    @Nullable
    Path baseline;

    @Option(names = "--forks", description = "JVMs for each moves benchmark (default: ${DEFAULT-VALUE}).")
    int forks = 2;

    @Option(names = "--warm-up", description = "Seconds for each JVM (default: ${DEFAULT-VALUE}).")
    int warmUp = 15;

    @Option(names = "--gc", description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    Collector collector = Collector.G1;

    /** The garbage collectors, as the JVM's flags spell them. */
    enum Collector {
        G1,
        Parallel
    }

    @Override
    public Integer call() throws RunnerException, IOException {
        shareClassPathWithForks();
        for (String benchmark : new String[] {"SkullMoves.pure", "SkullMoves.table", "BarbarossaMoves.pure"}) {
            double baselineRate = baseline == null ? 0 : runBaseline(baseline);
            RunResult oneThread = jmh(benchmark, Mode.Throughput, TimeUnit.SECONDS, 1, forks)
                    .iterator()
                    .next();
            RunResult twoThreads = jmh(benchmark, Mode.Throughput, TimeUnit.SECONDS, 2, forks)
                    .iterator()
                    .next();
            Result<?> rate = oneThread.getPrimaryResult();
            print(
                    "%-22s %6.2f ± %.2f M moves/s, %4.0f bytes a move, %.2f times on two threads%s",
                    benchmark,
                    rate.getScore() / 1e6,
                    rate.getScoreError() / 1e6,
                    allocatedBytes(oneThread),
                    twoThreads.getPrimaryResult().getScore() / rate.getScore(),
                    baselineRate == 0
                            ? ""
                            : String.format(
                                    Locale.ROOT,
                                    ", %.1f%% of %.1f M",
                                    100 * rate.getScore() / baselineRate,
                                    baselineRate / 1e6));
        }
        for (RunResult result : jmh("LongGames", Mode.AverageTime, TimeUnit.NANOSECONDS, 1, 1)) {
            print(
                    "%-7s of %-10s at %4s moves: %,14.1f ns, %,11.0f bytes",
                    result.getPrimaryResult().getLabel(),
                    result.getParams().getParam("game"),
                    result.getParams().getParam("moves"),
                    result.getPrimaryResult().getScore(),
                    allocatedBytes(result));
        }
        return 0;
    }

    private Collection<RunResult> jmh(String benchmark, Mode mode, TimeUnit unit, int threads, int forks)
            throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(benchmark)
                        .mode(mode)
                        .timeUnit(unit)
                        .threads(threads)
                        .forks(forks)
                        .jvmArgs("-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch", "-XX:+Use" + collector + "GC")
                        .warmupIterations(warmUp)
                        .warmupTime(TimeValue.seconds(1))
                        .measurementIterations(5)
                        .measurementTime(TimeValue.seconds(1))
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .run();
    }

    private static double allocatedBytes(RunResult result) {
        Result<?> allocation = result.getSecondaryResults().get("gc.alloc.rate.norm");
        return allocation == null ? Double.NaN : allocation.getScore();
    }

    private static double runBaseline(Path baseline) throws IOException {
        Process process = new ProcessBuilder(baseline.toAbsolutePath().toString()).start();
        Matcher figure =
                MOVES_A_SECOND.matcher(new String(process.getInputStream().readAllBytes(), UTF_8));
        if (!figure.find()) {
            throw new IOException(baseline + " did not print 'moves/s N'");
        }
        return Double.parseDouble(figure.group(1));
    }

    /** JMH starts its forks with {@code java.class.path}, which under exec:java is Maven's class path and not ours. */
    private static void shareClassPathWithForks() {
        if (SpeedCommand.class.getClassLoader() instanceof URLClassLoader loader) {
            System.setProperty(
                    "java.class.path",
                    Stream.of(loader.getURLs())
                            .map(URL::toString)
                            .map(url -> Path.of(URI.create(url)).toString())
                            .collect(Collectors.joining(File.pathSeparator)));
        }
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void print(String format, Object... figures) {
        PrintWriter out = spec.commandLine().getOut();
        out.println(String.format(Locale.ROOT, format, figures));
        out.flush();
    }
}
