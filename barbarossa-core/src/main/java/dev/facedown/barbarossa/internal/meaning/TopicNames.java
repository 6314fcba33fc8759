package dev.facedown.barbarossa.internal.meaning;

import dev.facedown.barbarossa.Letters;
import dev.facedown.barbarossa.internal.topics.CatalogTopic;
import java.util.List;

/** Finds a list's topics by any name or reading, in any language. */
public interface TopicNames {

    /** Takes a {@linkplain Letters#key key}. There may be several topics, since 橋 and 箸 have one reading. */
    List<CatalogTopic> withKey(String key);

    /** Returns the length of the longest key. */
    int longestKey();

    default boolean has(String name) {
        return !withKey(Letters.key(name)).isEmpty();
    }
}
