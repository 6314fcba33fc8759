package dev.facedown.examples.lab.skull;

import static dev.facedown.examples.lab.skull.BotKind.CASUAL;
import static dev.facedown.examples.lab.skull.BotKind.RANDOM;
import static dev.facedown.examples.lab.skull.BotKind.STRONG;

import dev.facedown.skull.SkullRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Measures the strong bot against the other bots, against fixed habits, and at other tables. */
@Command(name = "arena", description = "Plays the strong bot's matches, and prints win rates with 95%% intervals.")
public final class ArenaCommand implements Callable<Integer> {
    @Mixin
    private RunOptions options = new RunOptions(20_000);

    @Option(names = "--response", paramLabel = "FILE", description = "Also play this best response, from 'respond'.")
    private @Nullable Path response;

    @Option(
            names = "--chart",
            paramLabel = "FILE",
            description = "Draw the four-player matches under standard rules, as SVG.")
    private @Nullable Path chart;

    private final List<MatchResult> results = new ArrayList<>();
    private int games;

    @Override
    public Integer call() throws IOException {
        games = options.games();
        BotKind responder = response == null ? null : BotKind.bestResponse(Files.readAllBytes(response));
        if (chart != null) {
            OutputFiles.requireWritable(chart);
        }
        options.print("| match | games | wins (95% interval) |");
        options.print("| --- | --- | --- |");
        play(new Match(STRONG, RANDOM, 4));
        play(new Match(STRONG, CASUAL, 4));
        if (responder != null) {
            play(new Match(responder, STRONG, 4));
        }
        for (BotKind base : List.of(STRONG, CASUAL)) {
            for (FixedHabit habit : FixedHabit.values()) {
                play(new Match(habit.withFallback(base), STRONG, 4));
            }
        }
        if (chart != null) {
            Files.writeString(chart, WinRateChart.of(results));
        }
        playOtherTables();
        return 0;
    }

    private void playOtherTables() {
        for (int players : List.of(3, 5, 6)) {
            play(new Match(STRONG, RANDOM, players));
            play(new Match(STRONG, CASUAL, players));
        }
        playShort(new Match(STRONG, RANDOM, 12));
        playShort(new Match(STRONG, CASUAL, 12));
        playVariant("lastChance", SkullRules.builder().lastChance(true));
        playVariant("upToBid", SkullRules.builder().ownDiscs(SkullRules.OwnDiscs.UP_TO_BID));
        playVariant("1 win needed", SkullRules.builder().winsNeeded(1));
        playVariant("5 wins needed", SkullRules.builder().winsNeeded(5));
    }

    private void playVariant(String name, SkullRules.Builder rules) {
        playShort(new Match(STRONG, new BotKind("casual, " + name, CASUAL.factory()), 4, rules.build()));
    }

    /** Plays a tenth as many games, for the less common table sizes and rules. */
    private void playShort(Match match) {
        report(new MatchResult(match, match.play(Math.max(1, games / 10), options.seed())));
    }

    private void play(Match match) {
        report(new MatchResult(match, match.play(games, options.seed())));
    }

    private void report(MatchResult result) {
        results.add(result);
        options.print(result.row());
    }
}
