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
 * A converter between one Java type and its JSON, in both directions. A codec is immutable. Build one with
 * {@link Codecs}.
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
     * Reads a value. An unknown key is an error, so that a typo is not silently ignored.
     *
     * @throws JsonException if the document is not a valid value of this type
     */
    public final T read(Json json) {
        return decode(JsonValue.strict(json.tree()));
    }

    /**
     * Reads a value, and skips unknown keys.
     *
     * @throws JsonException if the document is not a valid value of this type
     */
    public final T readKnown(Json json) {
        return decode(JsonValue.lenient(json.tree()));
    }

    /** Writes a value. An object's keys are in the order in which its description names them. */
    public final Json write(T value) {
        return write(value, new JsonWriter(false));
    }

    /**
     * Writes a value in the form that a save uses. The keys of every object are sorted, and members that are null are
     * left out.
     */
    public final Json writeSorted(T value) {
        return write(value, new JsonWriter(true));
    }

    private Json write(T value, JsonWriter out) {
        encode(value, out);
        return Json.written(out.finish());
    }

    /**
     * Writes the JSON Patch (RFC 6902) that turns one value's JSON into another's. The patch uses only the operations
     * add, remove and replace.
     *
     * <p>A part that is the same instance in both values is skipped without being compared. For fast patches, let each
     * new state reuse the objects that a move did not change.
     */
    public final Json patch(T earlier, T later) {
        return Json.written(Diff.between(this, earlier, later));
    }

    /**
     * Returns a JSON Schema (draft 2020-12) for this type, from which a form can be drawn.
     *
     * @param defaults the value whose fields become the schema's defaults
     * @param texts the form's texts by key, all of them optional. The keys are {@code title} and {@code description}
     *     for the whole form, {@code KEY.title} and {@code KEY.description} for a field, and {@code KEY.WORD.title} for
     *     one of the words that a field accepts.
     */
    public final Json schema(T defaults, Map<String, String> texts) {
        return Json.written(JsonPrinter.print(SchemaNode.document(this, defaults, texts), false));
    }

    /** Returns a codec for arrays of this type. It reads an array as an immutable list. */
    @SuppressWarnings("unchecked") // Only this method sets the field.
    public final Codec<List<T>> list() {
        Codec<List<T>> known = (Codec<List<T>>) list;
        if (known == null) {
            known = new ListCodec<>(this, 0, Integer.MAX_VALUE);
            list = known;
        }
        return known;
    }

    /** Returns a codec like {@link #list}, which refuses to read an array with too few or too many items. */
    public final Codec<List<T>> sizedList(int minItems, int maxItems) {
        return new ListCodec<>(this, minItems, maxItems);
    }

    /**
     * Returns a codec for another type, which is converted to and from this type.
     *
     * <p>If {@code read} throws {@link IllegalArgumentException}, the codec throws a {@link JsonException} with the
     * same message. That message may be logged or sent to a client, so it must not quote the value.
     */
    public final <U> Codec<U> as(Function<T, U> read, Function<U, T> write) {
        return new MappedCodec<>(this, read, write, schema -> {});
    }
}
