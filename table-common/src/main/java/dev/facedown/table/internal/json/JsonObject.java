package dev.facedown.table.internal.json;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object of a parsed tree, with its members in the order that they came in. Most have a handful, which are quicker
 * to search than to hash. Only a larger one has an index, so that a hostile text cannot make parsing quadratic.
 */
public final class JsonObject {
    private static final int MOST_WITHOUT_INDEX = 32;

    private String[] keys;
    private Object[] values;
    private int size;
    private @Nullable Map<String, Integer> index;

    /** A bit for each key, which many others share. A clear bit proves with no search that a key is not here. */
    private long keyBits;

    JsonObject(int capacity) {
        keys = new String[capacity];
        values = new Object[capacity];
    }

    static JsonObject of(Map<?, ?> members) {
        JsonObject object = new JsonObject(members.size());
        members.forEach((key, value) -> object.add(key.toString(), value));
        return object;
    }

    public int size() {
        return size;
    }

    public String key(int position) {
        return keys[position];
    }

    public Object value(int position) {
        return values[position];
    }

    public JsonObject without(String key) {
        JsonObject copy = new JsonObject(size);
        for (int position = 0; position < size; position++) {
            if (!keys[position].equals(key)) {
                copy.add(keys[position], values[position]);
            }
        }
        return copy;
    }

    /** Sets a member while the object is being built, and returns whether its key is new. */
    boolean put(String key, Object value) {
        int position = positionOf(key);
        if (position < 0) {
            add(key, value);
        } else {
            values[position] = value;
        }
        return position < 0;
    }

    /** Adds a member whose key is known to be new. */
    void add(String key, Object value) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size + 1);
            values = Arrays.copyOf(values, keys.length);
        }
        keys[size] = key;
        values[size++] = value;
        keyBits |= bit(key);
        if (size > MOST_WITHOUT_INDEX) {
            index = index == null ? new HashMap<>() : index;
            for (int position = index.size(); position < size; position++) {
                index.put(keys[position], position);
            }
        }
    }

    /** Returns a copy with the keys in the order of their UTF-16 units. */
    JsonObject sorted() {
        String[] order = Arrays.copyOf(keys, size);
        Arrays.sort(order);
        JsonObject sorted = new JsonObject(size);
        for (String key : order) {
            sorted.add(key, values[positionOf(key)]);
        }
        return sorted;
    }

    private static long bit(String key) {
        return key.isEmpty() ? 1 : 1L << (7 * key.length() + key.charAt(0));
    }

    /** Returns -1 for a key that is not here. Keys mostly come in one order, so the caller can guess. */
    public int positionOf(String key, int guess) {
        return guess < size && key.equals(keys[guess]) ? guess : positionOf(key);
    }

    private int positionOf(String key) {
        if ((keyBits & bit(key)) == 0) {
            return -1;
        } else if (index != null) {
            return index.getOrDefault(key, -1);
        }
        int position = size - 1;
        while (position >= 0 && !key.equals(keys[position])) {
            position--;
        }
        return position;
    }
}
