package dev.facedown.examples.lab.skull;

import dev.facedown.examples.lab.training.Training;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Trains the strong bot's network by self-play. With the defaults it reproduces the shipped {@code strong.bin}. */
@Command(name = "train", description = "Trains the strong bot. The defaults give the very data that it ships with.")
public final class TrainCommand implements Callable<Integer> {
    @Mixin
    private RunOptions options = new RunOptions(2_000_000);

    @Option(names = "--out", paramLabel = "FILE", description = "Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("target", "strong.bin");

    @Override
    public Integer call() throws IOException {
        TrainingLoop.run(Training.strongBot(options.seed()), options, out);
        return 0;
    }
}
