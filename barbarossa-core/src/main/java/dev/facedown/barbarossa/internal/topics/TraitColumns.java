package dev.facedown.barbarossa.internal.topics;

import dev.facedown.barbarossa.Reply;
import java.util.Arrays;
import java.util.List;

/** The topics that have each trait. Most traits hold for few, so a bot weighs an answer with no search in the rest. */
public final class TraitColumns {
    /** Two columns for each trait: the topics for which it holds wholly, and then those for which it holds in part. */
    private final int[][] columns;

    public TraitColumns(int traits, List<CatalogTopic> topics) {
        int[] left = new int[2 * traits];
        for (CatalogTopic topic : topics) {
            count(topic.traits(), left);
        }
        columns = new int[left.length][];
        for (int i = 0; i < left.length; i++) {
            columns[i] = new int[left[i]];
        }
        for (int topic = 0; topic < topics.size(); topic++) {
            add(topic, topics.get(topic).traits(), left);
        }
    }

    private static void count(Traits traits, int[] counts) {
        for (int entry : traits.entries) {
            counts[entry]++;
        }
    }

    private void add(int topic, Traits traits, int[] left) {
        for (int entry : traits.entries) {
            columns[entry][--left[entry]] = topic;
        }
    }

    /** Writes the likelihood of a reply about a trait, for each topic. */
    public void fill(int trait, Reply reply, double[] byTopic) {
        Arrays.fill(byTopic, TraitFit.FAILS.chanceOf(reply));
        fill(columns[2 * trait], TraitFit.HOLDS.chanceOf(reply), byTopic);
        fill(columns[2 * trait + 1], TraitFit.PARTLY.chanceOf(reply), byTopic);
    }

    private static void fill(int[] topics, double likelihood, double[] byTopic) {
        for (int topic : topics) {
            byTopic[topic] = likelihood;
        }
    }
}
