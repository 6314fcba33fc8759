package dev.facedown.barbarossa.internal.meaning;

import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import java.util.List;

/** Ranks topics by the traits that ask "Is it bigger than …?", so that any two topics can be compared. */
record SizeScale(List<Integer> traits) {

    /** Two for each thing that the topic is bigger than, and one for each that it may be. */
    int sizeOf(CatalogTopic topic) {
        int size = 0;
        for (int trait : traits) {
            size += switch (topic.fit(trait)) {
                case HOLDS -> 2;
                case PARTLY, UNKNOWN -> 1;
                case FAILS -> 0;
            };
        }
        return size;
    }
}
