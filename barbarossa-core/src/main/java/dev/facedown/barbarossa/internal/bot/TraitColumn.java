package dev.facedown.barbarossa.internal.bot;

import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.barbarossa.internal.topics.TraitFit;
import java.util.Arrays;
import java.util.List;

/** The topics that have one trait. Most traits hold for few, so a bot weighs a question without visiting the rest. */
final class TraitColumn {
    private final int[] wholly;
    private final int[] partly;

    TraitColumn(int trait, List<CatalogTopic> topics) {
        this.wholly = indexes(topics, trait, TraitFit.HOLDS);
        this.partly = indexes(topics, trait, TraitFit.PARTLY);
    }

    private static int[] indexes(List<CatalogTopic> topics, int trait, TraitFit fit) {
        int[] indexes = new int[topics.size()];
        int count = 0;
        for (int topic = 0; topic < indexes.length; topic++) {
            if (topics.get(topic).fit(trait) == fit) {
                indexes[count++] = topic;
            }
        }
        return Arrays.copyOf(indexes, count);
    }

    double chanceThatItHolds(double[] byTopic) {
        return sum(wholly, byTopic);
    }

    double chanceThatItPartlyHolds(double[] byTopic) {
        return sum(partly, byTopic);
    }

    private static double sum(int[] topics, double[] byTopic) {
        double sum = 0;
        for (int topic : topics) {
            sum += byTopic[topic];
        }
        return sum;
    }
}
