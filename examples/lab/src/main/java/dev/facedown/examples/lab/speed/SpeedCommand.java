package dev.facedown.examples.lab.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.facedown.examples.lab.speed.Jmh.Rate;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Runs the JMH benchmarks, and prints the tables of {@code docs/performance.md} a row at a time. */
@Command(name = "speed", description = "Measures moves, JSON, restores and views with JMH, in five to eight minutes.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields in.
public final class SpeedCommand implements Callable<Integer> {
    private static final Pattern MOVES_A_SECOND = Pattern.compile("moves/s (\\d+)");

    @Spec
    CommandSpec spec;

    @Option(names = "--only", description = "A regular expression. Only rows whose title has a match are run.")
    Pattern only = Pattern.compile("");

    @Option(names = "--baseline", description = "A program that prints 'moves/s N', run before each row of moves.")
    @Nullable
    Path baseline;

    @Option(names = "--forks", description = "JVMs for each figure (default: ${DEFAULT-VALUE}).")
    int forks = 1;

    @Option(names = "--warm-up", description = "Seconds for each JVM (default: from 3 to 30, by row).")
    @Nullable
    Integer warmUp;

    @Option(names = "--gc", description = "${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    Collector collector = Collector.G1;

    private Jmh jmh;

    /** The garbage collectors, as the JVM's flags spell them. */
    enum Collector {
        G1,
        Parallel
    }

    @Override
    public Integer call() throws RunnerException, IOException {
        List<Work> moves = chosen(Work.MOVES);
        List<Work> hosting = chosen(Work.HOSTING);
        if (moves.isEmpty() && hosting.isEmpty()) {
            throw new IllegalArgumentException("no row's title has a match for " + only);
        }
        jmh = new Jmh(forks, warmUp, collector.name());
        if (!moves.isEmpty()) {
            printMoves(moves);
        }
        if (!hosting.isEmpty()) {
            printHosting(hosting);
        }
        return 0;
    }

    private List<Work> chosen(List<Work> rows) {
        return rows.stream().filter(row -> only.matcher(row.title()).find()).toList();
    }

    private void printMoves(List<Work> rows) throws RunnerException, IOException {
        List<String> headings =
                new ArrayList<>(List.of("Work", "Million moves a second", "Bytes allocated", "On two threads"));
        if (baseline != null) {
            headings.add("Of the baseline");
        }
        printHeadings(headings);
        for (Work row : rows) {
            double baselineRate = baseline == null ? 0 : runBaseline(baseline);
            Rate rate = jmh.onOneThread(row);
            double gain = jmh.onTwoThreads(row).perSecond() / rate.perSecond();
            List<String> cells =
                    new ArrayList<>(List.of(row.title(), millions(rate), bytes(rate), format("%.1f times", gain)));
            if (baseline != null) {
                cells.add(format("%.1f%% of %.1f", 100 * rate.perSecond() / baselineRate, baselineRate / 1e6));
            }
            printRow(cells);
        }
        printLine("");
    }

    private void printHosting(List<Work> rows) throws RunnerException {
        printHeadings(List.of("Work", "Time", "Bytes allocated"));
        for (Work row : rows) {
            Rate rate = jmh.onOneThread(row);
            printRow(List.of(row.title(), time(rate), bytes(rate)));
        }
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

    private static String millions(Rate rate) {
        return format("%.2f ± %.2f", rate.perSecond() / 1e6, rate.error() / 1e6);
    }

    static String time(Rate rate) {
        List<String> units = List.of("ns", "µs", "ms");
        double time = 1e9 / rate.perSecond();
        int unit = 0;
        for (; time >= 1000 && unit < units.size() - 1; unit++) {
            time /= 1000;
        }
        double error = time * rate.error() / rate.perSecond();
        return format(time < 100 ? "%.1f ± %.1f %s" : "%.0f ± %.0f %s", time, error, units.get(unit));
    }

    private static String bytes(Rate rate) {
        return format("%,.0f", rate.bytes());
    }

    private void printHeadings(List<String> headings) {
        printRow(headings);
        printRow(Collections.nCopies(headings.size(), "---"));
    }

    private void printRow(List<String> cells) {
        printLine("| " + String.join(" | ", cells) + " |");
    }

    private void printLine(String line) {
        PrintWriter out = spec.commandLine().getOut();
        out.println(line);
        out.flush();
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String format(String format, Object... figures) {
        return String.format(Locale.ROOT, format, figures);
    }
}
