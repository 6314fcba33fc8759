package dev.facedown.examples.lab.skull;

import static dev.facedown.examples.lab.skull.BotKind.CASUAL;
import static dev.facedown.examples.lab.skull.BotKind.RANDOM;
import static dev.facedown.examples.lab.skull.BotKind.STRONG;

import dev.facedown.examples.lab.strangers.Stranger;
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

/** Measures the strong bot against the other bots, against strangers, against fixed habits, and at other tables. */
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

    @Override
    public Integer call() throws IOException {
        int games = options.games();
        List<Match> standard = standardMatches();
        if (chart != null) {
            OutputFiles.requireWritable(chart);
        }
        options.print("| match | games | wins (95% interval) |");
        options.print("| --- | --- | --- |");
        List<MatchResult> results = play(standard, games);
        if (chart != null) {
            Files.writeString(chart, WinRateChart.of(results));
        }
        play(otherUsualTables(), games);
        play(rareTables(), Math.max(1, games / 10));
        return 0;
    }

    private List<Match> standardMatches() throws IOException {
        List<Match> matches = new ArrayList<>(againstTheOtherBots(4));
        for (Stranger stranger : Stranger.values()) {
            matches.add(new Match(STRONG, new BotKind(stranger.title(), stranger::bot), 4));
        }
        if (response != null) {
            matches.add(new Match(BotKind.bestResponse(Files.readAllBytes(response)), STRONG, 4));
        }
        for (FixedHabit habit : FixedHabit.values()) {
            matches.add(new Match(habit.withFallback(STRONG), STRONG, 4));
        }
        return matches;
    }

    private static List<Match> otherUsualTables() {
        List<Match> matches = new ArrayList<>();
        List.of(3, 5, 6).forEach(players -> matches.addAll(againstTheOtherBots(players)));
        matches.add(variant(RANDOM, "English rules", SkullRules.english().toBuilder()));
        matches.add(variant(CASUAL, "English rules", SkullRules.english().toBuilder()));
        return matches;
    }

    private static List<Match> rareTables() {
        List<Match> matches = new ArrayList<>(againstTheOtherBots(12));
        matches.add(variant(CASUAL, "lastChance", SkullRules.builder().lastChance(true)));
        matches.add(variant(CASUAL, "1 win needed", SkullRules.builder().winsNeeded(1)));
        matches.add(variant(CASUAL, "5 wins needed", SkullRules.builder().winsNeeded(5)));
        return matches;
    }

    private static List<Match> againstTheOtherBots(int players) {
        return List.of(new Match(STRONG, RANDOM, players), new Match(STRONG, CASUAL, players));
    }

    private static Match variant(BotKind others, String name, SkullRules.Builder rules) {
        return new Match(STRONG, new BotKind(others.name() + ", " + name, others.factory()), 4, rules.build());
    }

    /** Plays on every core, and prints the results in order. */
    private List<MatchResult> play(List<Match> matches, int games) {
        List<MatchResult> results = new ArrayList<>();
        matches.parallelStream()
                .map(match -> new MatchResult(match, match.play(games, options.seed())))
                .forEachOrdered(result -> {
                    results.add(result);
                    options.print(result.row());
                });
        return results;
    }
}
