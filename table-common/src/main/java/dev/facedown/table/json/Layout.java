package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonKey;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The keys that a description has been seen to name, each at its position and with its codec. The values of a type share
 * one, so it is never changed.
 */
final class Layout {
    static final Layout EMPTY = new Layout(new JsonKey[0], new Codec<?>[0], 1);

    final JsonKey[] keys;
    final Codec<?>[] codecs;

    /** No object of this layout has a shorter text. */
    final int leastLength;

    private volatile JsonKey @Nullable [] sortedKeys;

    Layout(JsonKey[] keys, Codec<?>[] codecs, int leastLength) {
        this.keys = keys;
        this.codecs = codecs;
        this.leastLength = leastLength;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean has(JsonKey key, Codec<?> codec) {
        return key.position < keys.length && keys[key.position] == key && codecs[key.position] == codec;
    }

    Layout with(JsonKey key, Codec<?> codec, boolean isAlwaysThere) {
        boolean counts = isAlwaysThere && key.position >= keys.length;
        int length = Math.max(keys.length, key.position + 1);
        JsonKey[] newKeys = Arrays.copyOf(keys, length);
        Codec<?>[] newCodecs = Arrays.copyOf(codecs, length);
        newKeys[key.position] = key;
        newCodecs[key.position] = codec;
        return new Layout(newKeys, newCodecs, leastLength + (counts ? key.memberLength() + 1 : 0));
    }

    /** Returns the keys in the order of their UTF-16 units. */
    JsonKey[] sortedKeys() {
        JsonKey[] sorted = sortedKeys;
        if (sorted == null) {
            sorted = Arrays.stream(keys)
                    .filter(Objects::nonNull)
                    .sorted(Comparator.comparing(JsonKey::name))
                    .toArray(JsonKey[]::new);
            sortedKeys = sorted;
        }
        return sorted;
    }
}
