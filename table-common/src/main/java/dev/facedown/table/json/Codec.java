package dev.facedown.table.json;

import dev.facedown.table.JsonException;
import dev.facedown.table.internal.json.JsonPrinter;
import dev.facedown.table.internal.json.JsonValue;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One type's JSON, for reading and writing alike. Immutable. {@link Codecs} has the building blocks.
 *
 * @param <T> the type described
 */
public abstract class Codec<T> {

    /**
     * Kept, since a description asks for it at every run. Threads may race to set it, and either will do. Gson would
     * follow its true type to lists of lists without end.
     */
    private @Nullable Codec<?> list;

    Codec() {}

    abstract T decode(JsonValue node);

    abstract void encode(T value, JsonWriter out);

    /** Adds the operations that turn one value's JSON into another's. A codec with parts overrides it. */
    void edit(T earlier, T later, Diff diff) {
        if (!earlier.equals(later)) {
            diff.replace(this, later);
        }
    }

    /** Returns a length that no value's text is shorter than. */
    int leastLength() {
        return 1;
    }

    /** Returns a length that this value's text is not shorter than, without looking into its parts. */
    int leastLength(T value) {
        return leastLength();
    }

    /** Adds this type's keywords to a schema. Only a value can show an object's fields, so one is given if possible. */
    abstract void describe(SchemaNode schema, Optional<T> sample);

    /**
     * Reads a value, and refuses unknown keys, so that a typo is not ignored.
     *
     * @throws JsonException if the document is not such a value
     */
    public final T read(Json json) {
        return decode(JsonValue.strict(json.tree()));
    }

    /**
     * Reads a value, and skips unknown keys.
     *
     * @throws JsonException if the document is not such a value
     */
    public final T readKnown(Json json) {
        return decode(JsonValue.lenient(json.tree()));
    }

    /** Writes a value, with its keys in the order described. */
    public final Json write(T value) {
        return write(value, new JsonWriter(false));
    }

    /** Writes a value as a save's line has it: with the keys of every object sorted, and no member that is null. */
    public final Json writeSorted(T value) {
        return write(value, new JsonWriter(true));
    }

    private Json write(T value, JsonWriter out) {
        encode(value, out);
        return Json.written(out.finish());
    }

    /**
     * Writes the JSON Patch (RFC 6902) that turns one value's JSON into another's, with add, remove and replace only.
     * It does not look inside a part that the two values share.
     */
    public final Json patch(T earlier, T later) {
        return Json.written(Diff.between(this, earlier, later));
    }

    /**
     * Returns a JSON Schema (draft 2020-12) of this type, to draw a form from, with this value's fields as the
     * defaults.
     *
     * @param texts the form's words, each optional: {@code title} and {@code description} for the whole,
     *     {@code KEY.title} and {@code KEY.description} for a field, and {@code KEY.WORD.title} for a word that it
     *     takes
     */
    public final Json schema(T defaults, Map<String, String> texts) {
        return Json.written(JsonPrinter.print(SchemaNode.document(this, defaults, texts), false));
    }

    /** Returns the codec for arrays of this type, which reads them as immutable lists. */
    @SuppressWarnings("unchecked") // Only this method sets the field.
    public final Codec<List<T>> list() {
        Codec<List<T>> known = (Codec<List<T>>) list;
        if (known == null) {
            known = new ListCodec<>(this, 0, Integer.MAX_VALUE);
            list = known;
        }
        return known;
    }

    /** Does as {@link #list}, and refuses to read an array with fewer or more items than this. */
    public final Codec<List<T>> sizedList(int minItems, int maxItems) {
        return new ListCodec<>(this, minItems, maxItems);
    }

    /**
     * Returns the codec for a type that is written as this one. An {@link IllegalArgumentException} from {@code read}
     * becomes a {@link JsonException} with the same message, which therefore must not quote the value.
     */
    public final <U> Codec<U> as(Function<T, U> read, Function<U, T> write) {
        return new MappedCodec<>(this, read, write, schema -> {});
    }
}
