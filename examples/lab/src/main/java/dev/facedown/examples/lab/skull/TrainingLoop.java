package dev.facedown.examples.lab.skull;

import dev.facedown.examples.lab.training.ActorCriticLearner;
import dev.facedown.skull.internal.bot.Network;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarStyle;
import picocli.CommandLine.Option;

/**
 * A picocli mixin that runs learners under a progress bar. Each keeps a checkpoint beside the output file, until that
 * is written.
 */
final class TrainingLoop {
    private static final int STEPS_PER_CHECKPOINT = 4_000;

    @Option(names = "--out", paramLabel = "FILE", description = "Default: ${DEFAULT-VALUE}.")
    private Path out;

    @Option(names = "--resume", description = "Goes on with a run that was stopped, to the same result.")
    private boolean resume;

    private final RunOptions options;
    private final List<Path> checkpoints = new ArrayList<>();

    TrainingLoop(RunOptions options, String fileName) {
        this.options = options;
        out = Path.of("target", fileName);
    }

    Network run(String name, ActorCriticLearner learner) throws IOException {
        OutputFiles.requireWritable(out);
        Path checkpoint = Path.of(out + "." + name + ".checkpoint");
        if (Files.exists(checkpoint)) {
            if (!resume) {
                throw new IOException(checkpoint + " holds an unfinished run: give --resume, or delete it");
            }
            learner.resume(checkpoint);
        } else if (resume && checkpoints.isEmpty()) {
            throw new NoSuchFileException(checkpoint.toString());
        }
        checkpoints.add(checkpoint);
        PrintWriter errors = options.err();
        try (ProgressBar bar = ProgressBar.builder()
                .setTaskName(name)
                .setInitialMax(learner.stepsInAll())
                .startsFrom(learner.stepsTaken(), Duration.ZERO)
                .setStyle(ProgressBarStyle.ASCII)
                .setConsumer(new DelegatingProgressBarConsumer(
                        line -> errors.append('\r').append(line).flush(), 79))
                .build()) {
            while (learner.stepsTaken() < learner.stepsInAll()) {
                learner.takeStep();
                bar.step();
                if (learner.stepsTaken() % STEPS_PER_CHECKPOINT == 0 || learner.stepsTaken() == learner.stepsInAll()) {
                    learner.saveCheckpoint(checkpoint);
                }
            }
        }
        errors.println();
        return learner.result();
    }

    void finish(byte[] weights) throws IOException {
        Files.write(out, weights);
        for (Path checkpoint : checkpoints) {
            Files.delete(checkpoint);
        }
        options.print("Wrote " + weights.length + " bytes to " + out);
    }
}
