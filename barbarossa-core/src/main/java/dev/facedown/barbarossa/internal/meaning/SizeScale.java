package dev.facedown.barbarossa.internal.meaning;

import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.barbarossa.internal.topics.TraitFit;
import java.util.BitSet;

/** Ranks topics by the traits that ask "Is it bigger than …?", so that any two topics can be compared. */
record SizeScale(BitSet traits) {

    /** Two for each thing that the topic is bigger than, and one for each that it may be. */
    int sizeOf(CatalogTopic topic) {
        int[] size = {0};
        topic.traits().forEach((fit, trait) -> size[0] += !traits.get(trait) ? 0 : fit == TraitFit.HOLDS ? 2 : 1);
        return size[0];
    }
}
