package dev.facedown.examples.lab;

import dev.facedown.examples.lab.training.Training;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "train", description = "Trains the strong bot. The defaults give the very data that it ships with.")
final class Train implements Callable<Integer> {
    @Mixin
    private Run run = new Run(2_000_000);

    @Option(names = "--out", paramLabel = "FILE", description = "Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("target", "strong.bin");

    @Override
    public Integer call() throws IOException {
        run.train(Training.strongBot(run.seed()), out);
        return 0;
    }
}
