package dev.facedown.examples.lab.speed;

import dev.facedown.skull.Skull;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.host.Host;
import dev.facedown.table.host.MatchSetup;
import dev.facedown.table.host.Occupant;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Fills a storage with matches, and then has a new JVM with a small heap serve them, as after a restart. */
@Command(name = "host", description = "Measures a host's start, heap and punctuality among many stored matches.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields in.
public final class HostCommand implements Callable<Integer> {
    private static final int STORED_MOVES = 20;

    @Spec
    CommandSpec spec;

    @Option(names = "--stored", description = "Matches in all (default: ${DEFAULT-VALUE}).")
    int stored = 100_000;

    @Option(names = "--live", description = "Of those, how many move every second (default: ${DEFAULT-VALUE}).")
    int live = 1000;

    @Option(names = "--seconds", description = "How long to serve them (default: ${DEFAULT-VALUE}).")
    int seconds = 60;

    @Option(names = "--storage", description = "An empty database's JDBC URL, or \"files\" (default: a SQLite file).")
    @Nullable
    String storage;

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        if (live < 1 || stored < live || seconds < 1) {
            throw new IllegalArgumentException("--live must be from 1 to --stored, and --seconds at least 1");
        }
        Path folder = Files.createTempDirectory("facedown-lab");
        try {
            String address = storage == null
                    ? "jdbc:sqlite:" + folder.resolve("matches.db") + "?journal_mode=WAL"
                    : storage.equals("files") ? folder.toString() : storage;
            fill(address);
            return serve(address);
        } finally {
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
    }

    /** The idle matches wait for people, half of them with a deadline a month away. */
    private void fill(String address) throws InterruptedException, ExecutionException {
        MatchSetup idle = MatchSetup.of(Collections.nCopies(4, Occupant.person("someone")));
        Save save = begunGame();
        // A scheduler whose one thread is taken, so that no match moves yet.
        ScheduledExecutorService scheduler = Executors.newSingleThreadScheduledExecutor();
        Future<?> unused = scheduler.submit(() -> {
            Thread.sleep(Long.MAX_VALUE);
            return null;
        });
        ExecutorService writers = Executors.newFixedThreadPool(16);
        try (LabStorage opened = LabStorage.open(address);
                Host host = Host.builder(opened.storage()).open(scheduler)) {
            List<Future<?>> writes = new ArrayList<>();
            for (int n = 0; n < stored; n++) {
                String id = "m" + n;
                MatchSetup setup = n >= stored - live
                        ? LiveHost.setup(n)
                        : n % 2 == 0 ? idle : idle.decisionTime(Duration.ofDays(30));
                writes.add(writers.submit(() -> host.create(id, Skull.type(), setup, save)));
            }
            for (Future<?> write : writes) {
                write.get();
            }
        } finally {
            writers.shutdownNow();
            scheduler.shutdownNow();
        }
    }

    private static Save begunGame() {
        var table = Skull.table(Subject.PLAYERS, SkullMoves.RULES)
                .random(RandomSource.seeded(1))
                .open();
        while (table.version() < STORED_MOVES) {
            Seat seat = table.awaiting().get(0);
            table.submit(seat, table.view(seat).legalCommands().get(0)).orThrow();
        }
        return Save.of(table.save());
    }

    private int serve(String address) throws IOException, InterruptedException {
        Process server = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                        "-cp",
                        Release.current().classPath(),
                        LiveHost.class.getName(),
                        address,
                        String.valueOf(seconds))
                .redirectErrorStream(true)
                .start();
        server.inputReader().lines().forEach(spec.commandLine().getOut()::println);
        return server.waitFor();
    }
}
