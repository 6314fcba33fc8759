package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonValue;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.Optional;

/** A whole number in a range. */
final class IntCodec extends Codec<Integer> {
    private final long min;
    private final long max;

    IntCodec(int min, int max) {
        this.min = min;
        this.max = max;
    }

    @Override
    Integer decode(JsonValue node) {
        return (int) node.number(min, max);
    }

    @Override
    void encode(Integer value, JsonWriter out) {
        out.number(value);
    }

    @Override
    void describe(SchemaNode schema, Optional<Integer> sample) {
        schema.put("type", "integer").put("minimum", min).put("maximum", max);
    }
}
