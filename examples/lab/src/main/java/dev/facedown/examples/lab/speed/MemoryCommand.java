package dev.facedown.examples.lab.speed;

import dev.facedown.skull.Skull;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Table;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Measures the footprint of many live tables, by the heap in use after a full collection. */
@Command(name = "memory", description = "Measures the heap that four-player Skull tables take, each 50 moves in.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields in.
public final class MemoryCommand implements Runnable {
    private static final int MOVES = 50;

    @Spec
    CommandSpec spec;

    @Option(names = "--tables", description = "How many (default: ${DEFAULT-VALUE}).")
    int count = 100_000;

    @Override
    public void run() {
        if (count < 1) {
            throw new IllegalArgumentException("--tables must be at least 1");
        }
        long before = heapInUse();
        List<Table<?, ?, ?>> tables = tables(count);
        long bytes = heapInUse() - before;
        spec.commandLine()
                .getOut()
                .println(String.format(
                        Locale.ROOT,
                        "%,d tables take %,d MiB, or %,d bytes each",
                        tables.size(),
                        bytes >> 20,
                        bytes / count));
    }

    /** Each has the default random source. A game that ends early is replaced. */
    static List<Table<?, ?, ?>> tables(int count) {
        RandomSource random = RandomSource.seeded(1);
        List<Table<?, ?, ?>> tables = new ArrayList<>();
        while (tables.size() < count) {
            var table = Skull.table(SkullMoves.PLAYERS, SkullMoves.RULES).open();
            while (!table.isOver() && table.version() < MOVES) {
                SkullMoves.move(table, random);
            }
            if (!table.isOver()) {
                tables.add(table);
            }
        }
        return tables;
    }

    private static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
