package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonValue;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A type that is written as another, as a language is written as its tag. */
final class MappedCodec<T, U> extends Codec<U> {
    private final Codec<T> written;
    private final Function<T, U> read;
    private final Function<U, T> write;
    private final Consumer<SchemaNode> moreKeywords;

    MappedCodec(Codec<T> written, Function<T, U> read, Function<U, T> write, Consumer<SchemaNode> moreKeywords) {
        this.written = written;
        this.read = read;
        this.write = write;
        this.moreKeywords = moreKeywords;
    }

    @Override
    U decode(JsonValue node) {
        try {
            return read.apply(written.decode(node));
        } catch (IllegalArgumentException refusal) {
            throw node.path().refused(refusal);
        }
    }

    @Override
    void encode(U value, JsonWriter out) {
        written.encode(write.apply(value), out);
    }

    @Override
    void edit(U earlier, U later, Diff diff) {
        written.edit(write.apply(earlier), write.apply(later), diff);
    }

    @Override
    void describe(SchemaNode schema, Optional<U> sample) {
        written.describe(schema, sample.map(write));
        moreKeywords.accept(schema);
    }
}
