package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonKey;
import dev.facedown.table.internal.json.JsonValue;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.Optional;
import java.util.function.Function;

/** An object. Its one description is run with other {@link Fields} for each job: to read, to write, or to patch. */
final class ObjectCodec<T> extends Codec<T> {
    /** For the schemas, which tests write from the codecs. */
    final String name;

    private final Function<Fields<T>, T> description;
    private final JsonKey keys = JsonKey.start();
    private final boolean comparesByEquals;

    /** That of the latest value. It is only a guess at the next one's, so threads may race to set it. */
    private Layout layout = Layout.EMPTY;

    ObjectCodec(String name, Function<Fields<T>, T> description, boolean comparesByEquals) {
        this.name = name;
        this.description = description;
        this.comparesByEquals = comparesByEquals;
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
        if (out.sorted) {
            membersOf(value).write(out);
            return;
        }
        out.beginObject();
        T unused = description.apply(new WritingFields<>(value, keys, out));
        out.endObject();
    }

    @Override
    void edit(T earlier, T later, Diff diff) {
        if (!comparesByEquals || !earlier.equals(later)) {
            diff.editObject(membersOf(earlier), membersOf(later));
        }
    }

    @Override
    int leastLength() {
        return layout.leastLength;
    }

    Members membersOf(T value) {
        Members members = new Members(layout);
        T unused = description.apply(new NotingFields<>(value, keys, members));
        if (!members.layout().equals(layout)) {
            layout = members.layout();
        }
        return members;
    }

    @Override
    void describe(SchemaNode schema, Optional<T> sample) {
        schema.put("type", "object");
        sample.ifPresent(value -> SchemaFields.describe(description, value, schema));
    }
}
