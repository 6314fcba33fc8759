package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonValue;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A number, a string or a boolean. */
final class ScalarCodec<T> extends Codec<T> {
    private final Function<JsonValue, T> read;
    private final Function<T, Object> write;
    private final Consumer<SchemaNode> keywords;

    ScalarCodec(Function<JsonValue, T> read, Function<T, Object> write, Consumer<SchemaNode> keywords) {
        this.read = read;
        this.write = write;
        this.keywords = keywords;
    }

    @Override
    T decode(JsonValue node) {
        return read.apply(node);
    }

    @Override
    Object encode(T value) {
        return write.apply(value);
    }

    @Override
    void describe(SchemaNode schema, Optional<T> sample) {
        keywords.accept(schema);
    }
}
