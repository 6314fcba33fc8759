package dev.facedown.examples.lab.skull;

import dev.facedown.examples.lab.training.ActorCriticLearner;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;

/** Runs a learner under a progress bar. It writes checkpoints, so a run that is stopped still leaves its weights. */
final class TrainingLoop {
    private static final int GAMES_PER_CHECKPOINT = 100_000;

    private TrainingLoop() {}

    static void run(ActorCriticLearner learner, RunOptions options, Path file) throws IOException {
        OutputFiles.requireWritable(file);
        int games = options.games();
        PrintWriter errors = options.err();
        try (ProgressBar bar = ProgressBar.builder()
                .setTaskName("Games")
                .setInitialMax(games)
                .setStyle(ProgressBarStyle.ASCII)
                .setConsumer(new DelegatingProgressBarConsumer(
                        line -> errors.append('\r').append(line).flush(), 79))
                .build()) {
            for (int game = 1; game <= games; game++) {
                learner.playAndLearn();
                bar.step();
                if (game % GAMES_PER_CHECKPOINT == 0 || game == games) {
                    Files.write(file, learner.trainedWeights());
                }
            }
        }
        errors.println();
        options.print("Wrote " + Files.size(file) + " bytes to " + file);
    }
}
