package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.barbarossa.internal.topics.TraitFit;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The topics that have each trait. Most traits hold for few, so a bot weighs an answer with no search in the rest. */
final class TraitColumns {
    /** A column has a topic's index where the trait holds wholly, and its complement where it holds in part. */
    private final int[][] columns;

    TraitColumns(int traits, List<CatalogTopic> topics) {
        int[] left = new int[traits];
        topics.forEach(topic -> topic.traits().forEach((fit, trait) -> left[trait]++));
        columns = Arrays.stream(left).mapToObj(int[]::new).toArray(int[][]::new);
        IntStream.range(0, topics.size())
                .forEach(topic -> topics.get(topic)
                        .traits()
                        .forEach((fit, trait) ->
                                columns[trait][--left[trait]] = fit == TraitFit.HOLDS ? topic : ~topic));
    }

    /** Writes how a trait fits each topic. */
    void fill(int trait, TraitFit[] byTopic) {
        Arrays.fill(byTopic, TraitFit.FAILS);
        for (int entry : columns[trait]) {
            byTopic[Math.max(entry, ~entry)] = entry >= 0 ? TraitFit.HOLDS : TraitFit.PARTLY;
        }
    }
}
