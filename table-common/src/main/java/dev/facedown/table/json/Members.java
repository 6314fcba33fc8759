package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonKey;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One level of an object, for a patch: each member's key, its value, and the codec that would write the value. */
final class Members {
    private static final int MOST_WITHOUT_INDEX = 32;

    /** Three entries for each member. A patch makes many of these, so it pays to have just one array. */
    private Object[] entries;

    private int size;
    private @Nullable Map<String, Integer> index;

    Members(int capacity) {
        entries = new Object[3 * capacity];
    }

    /** Adds a member. A key that is named twice keeps its first place, and takes its last value. */
    <F> void put(JsonKey key, Codec<F> codec, F value) {
        int position = key.isRepeat() ? search(key) : -1;
        int at = 3 * (position < 0 ? size++ : position);
        if (at == entries.length) {
            entries = Arrays.copyOf(entries, 2 * at + 3);
        }
        entries[at] = key;
        entries[at + 1] = codec;
        entries[at + 2] = value;
    }

    int size() {
        return size;
    }

    JsonKey key(int position) {
        return (JsonKey) entries[3 * position];
    }

    @SuppressWarnings("unchecked") // It is given only the value that was put with it, or with the same codec.
    Codec<Object> codec(int position) {
        return (Codec<Object>) entries[3 * position + 1];
    }

    Object value(int position) {
        return entries[3 * position + 2];
    }

    /** Returns the position of a key of this name, or -1. Keys mostly come in one order, so the caller can guess. */
    int positionOf(JsonKey key, int guess) {
        if (guess < size && entries[3 * guess] == key) {
            return guess;
        }
        return size > MOST_WITHOUT_INDEX ? index().getOrDefault(key.name(), -1) : search(key);
    }

    private int search(JsonKey key) {
        int position = size - 1;
        while (position >= 0 && !key(position).name().equals(key.name())) {
            position--;
        }
        return position;
    }

    private Map<String, Integer> index() {
        if (index == null) {
            index = new HashMap<>();
            for (int position = 0; position < size; position++) {
                index.put(key(position).name(), position);
            }
        }
        return index;
    }

    void write(JsonWriter out) {
        if (out.sorted) {
            sort();
        }
        out.beginObject();
        for (int i = 0; i < size; i++) {
            int start = out.length();
            out.key(key(i));
            codec(i).encode(value(i), out);
            out.endMember(start);
        }
        out.endObject();
    }

    /** By insertion, since a description has few keys. */
    private void sort() {
        for (int next = 1; next < size; next++) {
            for (int i = next; i > 0 && key(i - 1).name().compareTo(key(i).name()) > 0; i--) {
                for (int at = 3 * i; at < 3 * i + 3; at++) {
                    Object entry = entries[at];
                    entries[at] = entries[at - 3];
                    entries[at - 3] = entry;
                }
            }
        }
    }

    /** Does as {@link Codec#lengthAtLeast}. The keys come first, since they are at hand. */
    int lengthAtLeast(int enough) {
        int length = 1;
        for (int i = 0; i < size; i++) {
            length += key(i).name().length() + "\"\":,".length();
        }
        for (int i = 0; i < size && length < enough; i++) {
            length += codec(i).lengthAtLeast(value(i), enough - length);
        }
        return length;
    }
}
