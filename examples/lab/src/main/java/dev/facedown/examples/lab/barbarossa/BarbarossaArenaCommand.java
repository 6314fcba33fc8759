package dev.facedown.examples.lab.barbarossa;

import dev.facedown.barbarossa.BarbarossaView;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.LongStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Prints how well Barbarossa's casual bot plays, and fails if it misses a target. */
@Command(name = "barbarossa", description = "Measures Barbarossa's casual bot in four-player games.")
public final class BarbarossaArenaCommand implements Callable<Integer> {
    private static final double LEAST_WIN_PERCENT = 90;
    private static final double LEAST_PEGS = 8;

    @Option(names = "--games", paramLabel = "N", description = "Games for each row. Default: ${DEFAULT-VALUE}.")
    int games = 2000;

    @Option(names = "--seed", paramLabel = "N", description = "The first game's seed. Default: ${DEFAULT-VALUE}.")
    int seed = 1;

    @Spec
    CommandSpec spec = CommandSpec.create();

    BarbarossaArenaCommand() {}

    @Override
    public Integer call() {
        if (games < 1) {
            throw new ParameterException(spec.commandLine(), "--games must be at least 1, but is " + games);
        }
        PrintWriter out = spec.commandLine().getOut();
        out.printf(Locale.ROOT, "| table | result of %d games | target |%n| --- | --- | --- |%n", games);
        long wins = seeds().filter(
                        game -> Lineup.AGAINST_RANDOM.play(game).winners().equals(List.of(Lineup.casualSeat(game))))
                .count();
        double percent = 100.0 * wins / games;
        out.printf(
                Locale.ROOT,
                "| one casual, three random | casual wins %d alone (%.2f%%) | %.0f%% |%n",
                wins,
                percent,
                LEAST_WIN_PERCENT);
        double pegs = pegs(Lineup.ALL_CASUAL);
        out.printf(Locale.ROOT, "| four casual | %.2f pegs a game | %.0f |%n", pegs, LEAST_PEGS);
        out.printf(
                Locale.ROOT,
                "| four casual, one yes or no in ten false | %.2f pegs a game | |%n",
                pegs(Lineup.CARELESS));
        return percent >= LEAST_WIN_PERCENT && pegs >= LEAST_PEGS ? 0 : 1;
    }

    private double pegs(Lineup lineup) {
        return seeds().mapToObj(lineup::play)
                .mapToInt(BarbarossaView::pegsUsed)
                .average()
                .orElseThrow();
    }

    private LongStream seeds() {
        return LongStream.range(seed, (long) seed + games);
    }
}
