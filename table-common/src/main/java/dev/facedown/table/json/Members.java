package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonKey;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One level of an object: each member's key, its value, and the codec that would write the value. */
final class Members {
    private static final int MOST_WITHOUT_INDEX = 32;

    private Layout layout;

    /** By the positions of their keys. One that is left out is null. */
    private @Nullable Object[] values;

    private @Nullable Map<String, Integer> index;

    /** Starts with no member, and a guess at the keys. */
    Members(Layout layout) {
        this.layout = layout;
        this.values = new Object[layout.keys.length];
    }

    <F> void put(JsonKey key, Codec<F> codec, F value, boolean isAlwaysThere) {
        if (!layout.has(key, codec)) {
            layout = layout.with(key, codec, isAlwaysThere);
            values = Arrays.copyOf(values, layout.keys.length);
        }
        values[key.position] = value;
    }

    Layout layout() {
        return layout;
    }

    int positions() {
        return values.length;
    }

    JsonKey key(int position) {
        return layout.keys[position];
    }

    @SuppressWarnings("unchecked") // It is given only values that were put with it.
    Codec<Object> codec(int position) {
        return (Codec<Object>) layout.codecs[position];
    }

    @Nullable
    Object value(int position) {
        return position < 0 ? null : values[position];
    }

    /** Returns where another object's member would be in this one, or -1. */
    @SuppressWarnings("ReferenceEquality")
    int positionOf(Members other, int position) {
        return layout == other.layout
                ? position
                : positionOf(other.key(position).name());
    }

    private int positionOf(String name) {
        if (values.length > MOST_WITHOUT_INDEX) {
            return index().getOrDefault(name, -1);
        }
        int position = values.length - 1;
        while (position >= 0
                && (values[position] == null || !key(position).name().equals(name))) {
            position--;
        }
        return position;
    }

    private Map<String, Integer> index() {
        if (index == null) {
            index = new HashMap<>();
            for (int position = 0; position < values.length; position++) {
                if (values[position] != null) {
                    index.put(key(position).name(), position);
                }
            }
        }
        return index;
    }

    void write(JsonWriter out) {
        out.beginObject();
        for (JsonKey key : out.sorted ? layout.sortedKeys() : layout.keys) {
            Object value = key == null ? null : values[key.position];
            if (value != null && out.hasRoomFor(1)) {
                int start = out.length();
                out.key(key);
                codec(key.position).encode(value, out);
                out.endMember(start);
            }
        }
        out.endObject();
    }

    /** Does as {@link Codec#leastLength(Object)}, one level down. */
    int leastLength() {
        int length = 1;
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            length += value == null ? 0 : key(i).memberLength() + codec(i).leastLength(value);
        }
        return length;
    }
}
