package dev.facedown.examples.lab;

import dev.facedown.examples.lab.training.ActorCriticLearner;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command shares: how many games to play, from which seed, and where to report. */
final class Run {
    private static final int GAMES_PER_SAVE = 100_000;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command = CommandSpec.create();

    @Option(names = "--games", paramLabel = "N", description = "How many games. Default: ${DEFAULT-VALUE}.")
    private int games;

    @Option(names = "--seed", paramLabel = "N", description = "Fixes every result. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    Run(int games) {
        this.games = games;
    }

    int games() {
        if (games < 1) {
            throw new ParameterException(command.commandLine(), "--games must be at least 1, but is " + games);
        }
        return games;
    }

    long seed() {
        return seed;
    }

    void print(String line) {
        command.commandLine().getOut().println(line);
    }

    /** Trains under a progress bar. The file is written along the way, so a run that is stopped has not been wasted. */
    void train(ActorCriticLearner learner, Path file) throws IOException {
        requireWritable(file);
        PrintWriter errors = command.commandLine().getErr();
        try (ProgressBar bar = ProgressBar.builder()
                .setTaskName("Games")
                .setInitialMax(games())
                .setStyle(ProgressBarStyle.ASCII)
                .setConsumer(new DelegatingProgressBarConsumer(
                        line -> errors.append('\r').append(line).flush(), 79))
                .build()) {
            for (int game = 1; game <= games; game++) {
                learner.playAndLearn();
                bar.step();
                if (game % GAMES_PER_SAVE == 0 || game == games) {
                    Files.write(file, learner.trainedWeights());
                }
            }
        }
        errors.println();
        print("Wrote " + Files.size(file) + " bytes to " + file);
    }

    /** Fails now rather than after an hour's work. */
    static void requireWritable(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new IOException(file + " is a folder, not a file");
        }
        Files.createDirectories(folder);
        if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw new IOException(file + " cannot be written");
        }
    }
}
