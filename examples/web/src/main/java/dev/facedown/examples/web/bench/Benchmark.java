package dev.facedown.examples.web.bench;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Measures the latency from a command until the last seat has its update. The clock starts when the move was due, not
 * when it was sent, which avoids coordinated omission: a slow server cannot hide by slowing its clients down.
 */
@Command(
        name = "benchmark",
        description = "Starts a server on loopback, and has each of many tables make a move a second.",
        showDefaultValues = true,
        sortOptions = false)
public final class Benchmark implements Callable<Integer> {
    private static final long SECOND = SECONDS.toNanos(1);
    private static final int TIMEOUT_SECONDS = 60;

    @Option(names = "--tables", paramLabel = "N", description = "Tables at once, each with four sockets.")
    int tables = 500;

    @Option(names = "--warm-up", paramLabel = "SECONDS", description = "Play that is not measured.")
    int warmUp = 30;

    @Option(names = "--seconds", paramLabel = "SECONDS", description = "Play that is measured.")
    int seconds = 60;

    @Option(names = "--flat-out", description = "Each table moves as soon as it can, to measure throughput.")
    boolean flatOut;

    @Option(
            names = "--db",
            paramLabel = "JDBC-URL",
            description = "An empty PostgreSQL or SQLite database, instead of a temporary SQLite file.")
    @Nullable
    String db;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Prints this help.")
    boolean help;

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .executor(Runnable::run)
            .build();
    private final Queue<Long> latencies = new ConcurrentLinkedQueue<>();

    private Benchmark() {}

    /** Runs the benchmark, and prints its figures. */
    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmark()).execute(args));
    }

    @Override
    public Integer call() throws Exception {
        if (tables < 1 || seconds < 1 || warmUp < 0) {
            System.err.println("--tables and --seconds must be at least 1, and --warm-up at least 0");
            return 2;
        }
        Path folder = Files.createTempDirectory("facedown-benchmark");
        String url = db == null ? "jdbc:sqlite:" + folder.resolve("games.db") : db;
        List<String> jvm = List.of("-Xmx1g", "-XX:+UseG1GC", "-Dorg.sqlite.tmpdir=" + folder);
        ExecutorService threads = Executors.newCachedThreadPool();
        try (ServerProcess server =
                new ServerProcess(jvm, "--db", url, "--tables-per-minute=1000000", "--messages-per-second=1000000")) {
            measure(server, threads);
        } catch (TimeoutException overloaded) {
            System.err.println("The server fell over a minute behind. Try fewer --tables, or a quieter machine.");
            return 1;
        } finally {
            threads.shutdownNow();
            delete(folder);
        }
        return 0;
    }

    private void measure(ServerProcess server, ExecutorService threads) throws Exception {
        double loadBefore = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
        List<SimulatedTable> opened = threads.submit(() -> openAll(server)).get(5 * TIMEOUT_SECONDS, SECONDS);
        long start = System.nanoTime() + SECOND;
        List<Future<?>> playing = new ArrayList<>();
        for (int i = 0; i < tables; i++) {
            SimulatedTable table = opened.get(i);
            long firstMove = start + i * SECOND / tables;
            playing.add(threads.submit(() -> play(server, table, flatOut ? start : firstMove)));
        }
        NANOSECONDS.sleep(start + warmUp * SECOND - System.nanoTime());
        Duration usedBefore = server.processorTime();
        long deadline = start + (warmUp + seconds + TIMEOUT_SECONDS) * SECOND;
        for (Future<?> table : playing) {
            table.get(deadline - System.nanoTime(), NANOSECONDS);
        }
        report(server.processorTime().minus(usedBefore), loadBefore);
    }

    private List<SimulatedTable> openAll(ServerProcess server) throws IOException, InterruptedException {
        List<SimulatedTable> opened = new ArrayList<>();
        for (int i = 0; i < tables; i++) {
            opened.add(SimulatedTable.open(http, server.address(), i));
        }
        return opened;
    }

    /** Makes a move each second or flat out, and replaces a game that ends. */
    private Boolean play(ServerProcess server, SimulatedTable first, long firstMove) throws Exception {
        SimulatedTable table = first;
        long measuredFrom = firstMove + warmUp * SECOND;
        long end = measuredFrom + seconds * SECOND;
        for (long due = firstMove; due < end; due = flatOut ? System.nanoTime() : due + SECOND) {
            NANOSECONDS.sleep(due - System.nanoTime());
            boolean goesOn = table.move().get();
            if (due >= measuredFrom) {
                latencies.add(System.nanoTime() - due);
            }
            if (!goesOn) {
                table.close();
                table = SimulatedTable.open(http, server.address(), due);
            }
        }
        return true;
    }

    private void report(Duration serverTime, double loadBefore) {
        double[] millis = latencies.stream().sorted().mapToDouble(n -> n / 1e6).toArray();
        System.out.printf(
                Locale.ROOT,
                """
                %d tables, %d sockets, %d moves in %d s, %d a second
                command to update: median %.1f ms, 90th percentile %.1f ms, 99th %.1f ms, most %.1f ms
                the server used %.2f ms of processor time a move
                %d processors, with a load average of %.1f before and %.1f after
                """,
                tables,
                tables * SimulatedTable.SEATS,
                millis.length,
                seconds,
                millis.length / seconds,
                percentile(millis, 50),
                percentile(millis, 90),
                percentile(millis, 99),
                percentile(millis, 100),
                (double) serverTime.toMillis() / millis.length,
                Runtime.getRuntime().availableProcessors(),
                loadBefore,
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
    }

    private static double percentile(double[] sorted, int percent) {
        return sorted[(int) Math.ceil(sorted.length * percent / 100.0) - 1];
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }
}
