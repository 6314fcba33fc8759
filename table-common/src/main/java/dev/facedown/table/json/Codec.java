package dev.facedown.table.json;

import dev.facedown.table.JsonException;
import dev.facedown.table.internal.json.JsonPath;
import dev.facedown.table.internal.json.JsonValue;
import java.util.List;
import java.util.function.Function;

/**
 * One type's JSON, for reading and writing alike. Immutable. {@link Codecs} has the building blocks.
 *
 * @param <T> the type described
 */
public abstract class Codec<T> {

    Codec() {}

    abstract T decode(JsonValue node);

    abstract Object encode(T value);

    /**
     * Reads a value, and refuses unknown keys, so that a typo is not ignored.
     *
     * @throws JsonException if the document is not such a value
     */
    public final T read(Json json) {
        return decode(JsonValue.strict(json.root()));
    }

    /**
     * Reads a value, and skips unknown keys, which a later release may have written.
     *
     * @throws JsonException if the document is not such a value
     */
    public final T readKnown(Json json) {
        return decode(new JsonValue(json.root(), JsonPath.ROOT, false));
    }

    /** Writes a value, with its keys in the order described. */
    public final Json write(T value) {
        return new Json(encode(value));
    }

    /** Returns the codec for arrays of this type, which reads them as immutable lists. */
    public final Codec<List<T>> list() {
        return new ListCodec<>(this);
    }

    /**
     * Returns the codec for a type that is written as this one. An {@link IllegalArgumentException} from {@code read}
     * becomes a {@link JsonException} with the same message, which therefore must not quote the value.
     */
    public final <U> Codec<U> as(Function<T, U> read, Function<U, T> write) {
        return new MappedCodec<>(this, read, write);
    }
}
