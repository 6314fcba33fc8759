package dev.facedown.examples.lab.skull;

import dev.facedown.examples.lab.training.Training;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Measures how exploitable a bot is, by training a best response to it. */
@Command(name = "respond", description = "Trains a best response to three frozen bots, and plays it against them.")
public final class RespondCommand implements Callable<Integer> {
    private static final int MAX_EVALUATION_GAMES = 20_000;

    @Mixin
    private RunOptions options = new RunOptions(600_000);

    @Option(
            names = "--to",
            paramLabel = "BOT",
            converter = BotKind.Converter.class,
            description = "random, casual or strong, which is the default.")
    private BotKind opponent = BotKind.STRONG;

    @Mixin
    private TrainingLoop loop = new TrainingLoop(options, "response.bin");

    @Override
    public Integer call() throws IOException {
        byte[] response = loop.run(
                        "response", Training.bestResponse(opponent.factory(), options.games(), options.seed()))
                .toBytes();
        loop.finish(response);
        Match match = new Match(BotKind.bestResponse(response), opponent, 4);
        options.print(
                match.title() + ": " + match.play(Math.min(options.games(), MAX_EVALUATION_GAMES), options.seed()));
        return 0;
    }
}
