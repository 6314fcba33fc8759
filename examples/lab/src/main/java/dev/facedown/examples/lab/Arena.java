package dev.facedown.examples.lab;

import static dev.facedown.examples.lab.Entrant.CASUAL;
import static dev.facedown.examples.lab.Entrant.RANDOM;
import static dev.facedown.examples.lab.Entrant.STRONG;

import dev.facedown.examples.lab.Standing.Target;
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

@Command(name = "arena", description = "Plays the strong bot's matches, and prints win rates with 95%% intervals.")
final class Arena implements Callable<Integer> {
    @Mixin
    private Run run = new Run(20_000);

    @Option(names = "--response", paramLabel = "FILE", description = "Also play this best response, from 'respond'.")
    private @Nullable Path response;

    @Option(names = "--chart", paramLabel = "FILE", description = "Draw the matches that have a target, as SVG.")
    private @Nullable Path chart;

    private final List<Standing> standings = new ArrayList<>();
    private int games;

    /** Returns 1 if a target was missed. */
    @Override
    public Integer call() throws IOException {
        games = run.games();
        Entrant responder = response == null ? null : Entrant.bestResponse(Files.readAllBytes(response));
        if (chart != null) {
            Run.requireWritable(chart);
        }
        run.print("| match | games | wins (95% interval) | target |");
        run.print("| --- | --- | --- | --- |");
        play(new Match(STRONG, RANDOM, 4), Target.atLeast(85));
        play(new Match(STRONG, CASUAL, 4), Target.atLeast(40));
        if (responder != null) {
            play(new Match(responder, STRONG, 4), Target.atMost(35));
        }
        for (Entrant base : List.of(STRONG, CASUAL)) {
            for (Trick trick : Trick.values()) {
                play(new Match(trick.over(base), STRONG, 4), Target.atMost(25));
            }
        }
        if (chart != null) {
            Files.writeString(chart, Chart.of(standings));
        }
        playOtherTables();
        return standings.stream().allMatch(Standing::isMet) ? 0 : 1;
    }

    private void playOtherTables() {
        for (int players : List.of(3, 5, 6)) {
            play(new Match(STRONG, RANDOM, players), Target.NONE);
            play(new Match(STRONG, CASUAL, players), Target.NONE);
        }
        glance(new Match(STRONG, RANDOM, 12));
        glance(new Match(STRONG, CASUAL, 12));
        variant("lastChance", SkullRules.builder().lastChance(true));
        variant("upToBid", SkullRules.builder().ownDiscs(SkullRules.OwnDiscs.UP_TO_BID));
        variant("1 win needed", SkullRules.builder().winsNeeded(1));
        variant("5 wins needed", SkullRules.builder().winsNeeded(5));
    }

    private void variant(String name, SkullRules.Builder rules) {
        glance(new Match(STRONG, new Entrant("casual, " + name, CASUAL.bots()), 4, rules.build()));
    }

    /** Plays a tenth as many games, for a rarer table. */
    private void glance(Match match) {
        report(new Standing(match, match.play(Math.max(1, games / 10), run.seed()), Target.NONE));
    }

    private void play(Match match, Target target) {
        report(new Standing(match, match.play(games, run.seed()), target));
    }

    private void report(Standing standing) {
        standings.add(standing);
        run.print(standing.row());
    }
}
