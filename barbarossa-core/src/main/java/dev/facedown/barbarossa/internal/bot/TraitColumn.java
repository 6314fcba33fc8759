package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.barbarossa.internal.topics.TraitFit;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The topics that have one trait. Most traits hold for few, so a bot weighs an answer without visiting the rest. */
final class TraitColumn {
    private final int[] wholly;
    private final int[] partly;

    private TraitColumn(int[] wholly, int[] partly) {
        this.wholly = wholly;
        this.partly = partly;
    }

    static List<TraitColumn> allOf(int traits, List<CatalogTopic> topics) {
        int[][] wholly = topicsByTrait(traits, topics, TraitFit.HOLDS);
        int[][] partly = topicsByTrait(traits, topics, TraitFit.PARTLY);
        return IntStream.range(0, traits)
                .mapToObj(trait -> new TraitColumn(wholly[trait], partly[trait]))
                .toList();
    }

    private static int[][] topicsByTrait(int traits, List<CatalogTopic> topics, TraitFit wanted) {
        int[] left = new int[traits];
        topics.forEach(topic -> topic.traits().forEach((fit, trait) -> left[trait] += fit == wanted ? 1 : 0));
        int[][] columns = new int[traits][];
        Arrays.setAll(columns, trait -> new int[left[trait]]);
        IntStream.range(0, topics.size())
                .forEach(topic -> topics.get(topic).traits().forEach((fit, trait) -> {
                    if (fit == wanted) {
                        columns[trait][columns[trait].length - left[trait]--] = topic;
                    }
                }));
        return columns;
    }

    /** Writes how the trait fits each topic. */
    void fill(TraitFit[] byTopic) {
        Arrays.fill(byTopic, TraitFit.FAILS);
        for (int topic : wholly) {
            byTopic[topic] = TraitFit.HOLDS;
        }
        for (int topic : partly) {
            byTopic[topic] = TraitFit.PARTLY;
        }
    }
}
