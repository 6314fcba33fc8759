package dev.facedown.examples.lab.barbarossa;

import dev.facedown.barbarossa.BarbarossaView;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Prints how well Barbarossa's casual bot plays. */
@Command(name = "barbarossa", description = "Measures Barbarossa's casual bot in four-player games.")
public final class BarbarossaArenaCommand implements Runnable {
    @Option(names = "--games", paramLabel = "N", description = "Games for each row. Default: ${DEFAULT-VALUE}.")
    int games = 2000;

    @Option(names = "--seed", paramLabel = "N", description = "The first game's seed. Default: ${DEFAULT-VALUE}.")
    int seed = 1;

    @Spec
    CommandSpec spec = CommandSpec.create();

    BarbarossaArenaCommand() {}

    @Override
    public void run() {
        if (games < 1) {
            throw new ParameterException(spec.commandLine(), "--games must be at least 1, but is " + games);
        }
        PrintWriter out = spec.commandLine().getOut();
        out.printf(Locale.ROOT, "| table | result of %d games |%n| --- | --- |%n", games);
        long wins = seeds().filter(
                        game -> Lineup.AGAINST_RANDOM.play(game).winners().equals(List.of(Lineup.casualSeat(game))))
                .count();
        out.printf(
                Locale.ROOT,
                "| one casual, three random | casual wins %d alone (%.2f%%) |%n",
                wins,
                100.0 * wins / games);
        out.printf(Locale.ROOT, "| four casual | %.2f pegs a game |%n", pegs(Lineup.ALL_CASUAL));
        out.printf(
                Locale.ROOT, "| four casual, one yes or no in ten false | %.2f pegs a game |%n", pegs(Lineup.CARELESS));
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
