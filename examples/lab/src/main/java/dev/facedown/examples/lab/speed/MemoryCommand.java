package dev.facedown.examples.lab.speed;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Request;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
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
        PrintWriter out = spec.commandLine().getOut();
        out.println(String.format(Locale.ROOT, "| %,d tables | Heap | Bytes each |%n| --- | --- | --- |", count));
        out.println(row("With no store and no ids", false));
        out.println(row("With a store, and commands read from JSON with a UUID each", true));
    }

    private String row(String title, boolean hosted) {
        long before = heapInUse();
        List<Table<?, ?, ?>> tables = tables(count, hosted);
        long bytes = heapInUse() - before;
        return String.format(Locale.ROOT, "| %s | %,d MiB | %,d |", title, bytes >> 20, bytes / tables.size());
    }

    /** Each has the default random source. A game that ends early is replaced. */
    static List<Table<?, ?, ?>> tables(int count, boolean hosted) {
        RandomSource random = RandomSource.seeded(1);
        List<Table<?, ?, ?>> tables = new ArrayList<>();
        while (tables.size() < count) {
            var builder = Skull.table(Subject.PLAYERS, SkullMoves.RULES);
            var table = (hosted ? builder.store(entry -> {}) : builder).open();
            while (!table.isOver() && table.version() < MOVES) {
                Seat seat = table.awaiting().get(0);
                List<SkullCommand> legal = table.view(seat).legalCommands();
                SkullCommand command = legal.get(random.nextInt(legal.size()));
                table.submit(hosted ? asReceived(seat, command) : Request.of(seat, command))
                        .orThrow();
            }
            if (!table.isOver()) {
                tables.add(table);
            }
        }
        return tables;
    }

    /** A command from a view's list is shared by every table, and one that was read is not. */
    private static Request<SkullCommand> asReceived(Seat seat, SkullCommand command) {
        SkullCommand read = Skull.json().readCommand(Skull.json().writeCommand(command));
        return Request.of(seat, read).withId(UUID.randomUUID().toString());
    }

    private static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
