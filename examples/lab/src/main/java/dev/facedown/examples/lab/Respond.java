package dev.facedown.examples.lab;

import dev.facedown.examples.lab.training.Training;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "respond", description = "Trains a best response to three frozen bots, and plays it against them.")
final class Respond implements Callable<Integer> {
    private static final int MOST_TEST_GAMES = 20_000;

    @Mixin
    private Run run = new Run(600_000);

    @Option(names = "--to", paramLabel = "BOT", description = "random, casual or strong, which is the default.")
    private Entrant target = Entrant.STRONG;

    @Option(names = "--out", paramLabel = "FILE", description = "Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("target", "response.bin");

    @Override
    public Integer call() throws IOException {
        run.train(Training.bestResponse(target.bots(), run.seed()), out);
        Match match = new Match(Entrant.bestResponse(Files.readAllBytes(out)), target, 4);
        run.print(match.title() + ": " + match.play(Math.min(run.games(), MOST_TEST_GAMES), run.seed()));
        return 0;
    }
}
