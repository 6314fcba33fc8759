package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonKey;
import dev.facedown.table.internal.json.JsonWriter;

/** Runs an object's description to write it: each field goes straight into the text. */
final class WritingFields<T> extends GettingFields<T> {
    private final JsonWriter out;

    WritingFields(T value, JsonKey start, JsonWriter out) {
        super(value, start);
        this.out = out;
    }

    @Override
    <F> void take(JsonKey key, Codec<F> codec, F field, boolean isAlwaysThere) {
        out.key(key);
        codec.encode(field, out);
    }
}
