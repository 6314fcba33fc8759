package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonPrinter;
import dev.facedown.table.internal.json.JsonValue;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A value that a parsed tree holds as it is, such as a string. */
final class ScalarCodec<T> extends Codec<T> {
    private final Function<JsonValue, T> read;
    private final Consumer<SchemaNode> keywords;

    ScalarCodec(Function<JsonValue, T> read, Consumer<SchemaNode> keywords) {
        this.read = read;
        this.keywords = keywords;
    }

    @Override
    T decode(JsonValue node) {
        return read.apply(node);
    }

    @Override
    void encode(T value, JsonWriter out) {
        JsonPrinter.print(value, out);
    }

    @Override
    void describe(SchemaNode schema, Optional<T> sample) {
        keywords.accept(schema);
    }
}
