package dev.facedown.examples.lab.skull;

import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A picocli mixin for every Skull command: how many games to play, from which seed, and where to print. */
final class RunOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command = CommandSpec.create();

    @Option(names = "--games", paramLabel = "N", description = "How many games. Default: ${DEFAULT-VALUE}.")
    private int games;

    @Option(names = "--seed", paramLabel = "N", description = "Fixes every result. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    RunOptions(int games) {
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

    PrintWriter err() {
        return command.commandLine().getErr();
    }
}
