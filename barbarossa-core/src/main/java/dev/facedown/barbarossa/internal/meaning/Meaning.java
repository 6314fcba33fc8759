package dev.facedown.barbarossa.internal.meaning;

import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import dev.facedown.barbarossa.internal.topics.TraitFit;
import org.jspecify.annotations.Nullable;

/** What a question asks, in terms of a list's traits. Two ways of asking the same are equal. */
public sealed interface Meaning {

    TraitFit fit(CatalogTopic topic);

    /** One of the list's traits, by its index. */
    record Trait(int index) implements Meaning {
        @Override
        public TraitFit fit(CatalogTopic topic) {
            return topic.traits().fit(index);
        }

        // Written out, since a record's own take tens of milliseconds to link.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Trait that && index == that.index;
        }

        @Override
        public int hashCode() {
            return index;
        }
    }

    record Opposite(Meaning meaning) implements Meaning {
        @Override
        public TraitFit fit(CatalogTopic topic) {
            return meaning.fit(topic).opposite();
        }
    }

    record Both(Meaning one, Meaning other) implements Meaning {
        @Override
        public TraitFit fit(CatalogTopic topic) {
            return one.fit(topic).and(other.fit(topic));
        }
    }

    record Either(Meaning one, Meaning other) implements Meaning {
        @Override
        public TraitFit fit(CatalogTopic topic) {
            return one.fit(topic).or(other.fit(topic));
        }
    }

    /** Whether a topic is bigger than some size. The list cannot tell for one that is within the margin of it. */
    record Bigger(SizeScale scale, int size, int margin) implements Meaning {
        @Override
        public TraitFit fit(CatalogTopic topic) {
            int lead = scale.sizeOf(topic) - size;
            if (Math.abs(lead) <= margin) {
                return TraitFit.UNKNOWN;
            }
            return lead > 0 ? TraitFit.HOLDS : TraitFit.FAILS;
        }
    }

    /** Whether a topic is about some size. Those a step or two away are neither. */
    record SameSize(SizeScale scale, int size) implements Meaning {
        @Override
        public TraitFit fit(CatalogTopic topic) {
            int distance = Math.abs(scale.sizeOf(topic) - size);
            return distance == 0 ? TraitFit.HOLDS : distance <= 3 ? TraitFit.UNKNOWN : TraitFit.FAILS;
        }
    }
}
