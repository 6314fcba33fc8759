package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonKey;
import dev.facedown.table.internal.json.JsonValue;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.Optional;
import java.util.function.Function;

/** An object. Its one description is run both ways: with {@link ReadingFields}, and with {@link WritingFields}. */
final class ObjectCodec<T> extends Codec<T> {
    /** For the schemas, which tests write from the codecs. */
    final String name;

    private final Function<Fields<T>, T> description;
    private final JsonKey keys = JsonKey.start();

    ObjectCodec(String name, Function<Fields<T>, T> description) {
        this.name = name;
        this.description = description;
    }

    @Override
    T decode(JsonValue node) {
        ReadingFields<T> fields = new ReadingFields<>(node, keys);
        try {
            T value = description.apply(fields);
            if (node.isStrict()) {
                fields.requireAllKnown();
            }
            return value;
        } catch (IllegalArgumentException refusal) {
            throw node.path().refused(refusal);
        }
    }

    @Override
    void encode(T value, JsonWriter out) {
        out.beginObject();
        T unused = description.apply(new WritingFields<>(value, keys, out));
        out.endObject();
    }

    @Override
    void describe(SchemaNode schema, Optional<T> sample) {
        schema.put("type", "object");
        sample.ifPresent(value -> SchemaFields.describe(description, value, schema));
    }
}
