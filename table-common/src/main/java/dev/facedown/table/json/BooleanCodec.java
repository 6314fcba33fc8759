package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonValue;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.Optional;

/** True or false. */
final class BooleanCodec extends Codec<Boolean> {

    @Override
    Boolean decode(JsonValue node) {
        return node.bool();
    }

    @Override
    void encode(Boolean value, JsonWriter out) {
        out.bool(value);
    }

    @Override
    void describe(SchemaNode schema, Optional<Boolean> sample) {
        schema.put("type", "boolean");
    }
}
