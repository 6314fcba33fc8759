package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonKey;

/** Runs an object's description for a patch: each field is noted, and none is looked into. */
final class NotingFields<T> extends GettingFields<T> {
    private final Members members;

    NotingFields(T value, JsonKey start, Members members) {
        super(value, start);
        this.members = members;
    }

    @Override
    <F> void take(JsonKey key, Codec<F> codec, F field, boolean isAlwaysThere) {
        members.put(key, codec, field, isAlwaysThere);
    }
}
