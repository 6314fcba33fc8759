package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonKey;
import dev.facedown.table.internal.json.JsonObject;
import dev.facedown.table.internal.json.JsonPrinter;
import dev.facedown.table.internal.json.JsonValue;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Any JSON, as the tree that parsing gives. */
final class TreeCodec extends Codec<Object> {
    @Override
    Object decode(JsonValue node) {
        return node.value();
    }

    @Override
    void encode(Object tree, JsonWriter out) {
        JsonPrinter.print(tree, out);
    }

    @Override
    @SuppressWarnings("unchecked") // Nothing is added to them.
    void edit(Object earlier, Object later, Diff diff) {
        if (earlier instanceof JsonObject before && later instanceof JsonObject after) {
            diff.editObject(membersOf(before), membersOf(after));
        } else if (earlier instanceof List<?> before && later instanceof List<?> after) {
            list().edit((List<Object>) before, (List<Object>) after, diff);
        } else {
            super.edit(earlier, later, diff);
        }
    }

    private Members membersOf(JsonObject object) {
        JsonKey[] keys = new JsonKey[object.size()];
        Codec<?>[] codecs = new Codec<?>[keys.length];
        Arrays.setAll(keys, position -> JsonKey.of(object.key(position), position));
        Arrays.fill(codecs, this);
        Members members = new Members(new Layout(keys, codecs, 1));
        for (JsonKey key : keys) {
            members.put(key, this, object.value(key.position), false);
        }
        return members;
    }

    @Override
    void describe(SchemaNode schema, Optional<Object> sample) {}
}
