package dev.facedown.examples.lab.skull;

import dev.facedown.examples.lab.training.Training;
import dev.facedown.skull.internal.bot.Network;
import dev.facedown.skull.internal.bot.StrongPolicy;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Trains the strong bot's two networks. With the defaults it reproduces the shipped {@code strong.bin}. */
@Command(name = "train", description = "Trains the strong bot. The defaults give the very data that it ships with.")
public final class TrainCommand implements Callable<Integer> {
    /** The adaptive network starts from the sound one, and needs only one game for this many of self-play. */
    private static final int SELF_PLAY_TO_SPARRING = 5;

    @Mixin
    private RunOptions options = new RunOptions(7_200_000);

    @Mixin
    private TrainingLoop loop = new TrainingLoop(options, "strong.bin");

    @Override
    public Integer call() throws IOException {
        int games = options.games();
        Network sound = loop.run("sound", Training.sound(games, options.seed()));
        Network adaptive = loop.run(
                "adaptive", Training.adaptive(sound, Math.max(1, games / SELF_PLAY_TO_SPARRING), options.seed()));
        loop.finish(new StrongPolicy(sound, adaptive).toBytes());
        return 0;
    }
}
