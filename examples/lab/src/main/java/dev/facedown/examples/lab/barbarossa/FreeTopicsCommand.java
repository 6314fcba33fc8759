package dev.facedown.examples.lab.barbarossa;

import static dev.facedown.examples.lab.barbarossa.QuestionsCommand.share;

import dev.facedown.barbarossa.BarbarossaCommand.Sculpt;
import dev.facedown.barbarossa.Sculpture;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Prints how many freely chosen topics the casual bot solves, and how long it thinks. */
@Command(name = "free-topics", description = "Measures Barbarossa's casual bot against topics that players chose.")
public final class FreeTopicsCommand implements Runnable {
    private static final int FEW_LETTERS = 5;

    @Option(names = "--topics", paramLabel = "N", description = "The most topics in each language. Default: all.")
    int limit = Integer.MAX_VALUE;

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    int seed = 1;

    @Spec
    CommandSpec spec = CommandSpec.create();

    FreeTopicsCommand() {}

    @Override
    public void run() {
        if (limit < 2) {
            throw new ParameterException(spec.commandLine(), "--topics must be at least 2, but is " + limit);
        }
        PrintWriter out = spec.commandLine().getOut();
        out.println("| language | topics | by letters alone | with at most " + FEW_LETTERS
                + " letters | in a game, with answers | in a game, with none | a decision: 99th percentile, longest |");
        out.println("| --- | --- | --- | --- | --- | --- | --- |");
        out.println(row(Locale.ENGLISH));
        out.println(row(Locale.JAPANESE));
    }

    private String row(Locale language) {
        List<Sculpt> topics = Samples.freeTopics(language).stream().limit(limit).toList();
        List<Sculpture> byLetters = topics.stream()
                .map(new FreeTopicGames(language, seed)::byLettersAlone)
                .toList();
        List<Sculpture> quickly = byLetters.stream()
                .filter(sculpture -> sculpture.clues().size() <= FEW_LETTERS)
                .toList();
        List<Sculpture> unanswered = inStandardGames(new FreeTopicGames(language, seed), topics, false);
        // These come last, so that the code that they time is warm.
        FreeTopicGames timed = new FreeTopicGames(language, seed);
        List<Sculpture> answered = inStandardGames(timed, topics, true);
        long[] nanos = timed.nanosByDecision().sorted().toArray();
        return String.format(
                Locale.ROOT,
                "| %s | %d | %s | %s | %s | %s | %.1f ms, %.1f ms |",
                language.getDisplayLanguage(Locale.ENGLISH),
                topics.size(),
                share(solved(byLetters), topics.size()),
                share(solved(quickly), topics.size()),
                share(solved(answered), answered.size()),
                share(solved(unanswered), unanswered.size()),
                nanos[nanos.length * 99 / 100] / 1e6,
                nanos[nanos.length - 1] / 1e6);
    }

    private static List<Sculpture> inStandardGames(FreeTopicGames games, List<Sculpt> topics, boolean answers) {
        List<Sculpture> sculptures = new ArrayList<>();
        for (int end = 2; end <= topics.size(); end += 2) {
            sculptures.addAll(games.inAStandardGame(topics.subList(end - 2, end), answers));
        }
        return sculptures;
    }

    private static long solved(List<Sculpture> sculptures) {
        return sculptures.stream()
                .filter(sculpture -> !sculpture.pegs().isEmpty())
                .count();
    }
}
