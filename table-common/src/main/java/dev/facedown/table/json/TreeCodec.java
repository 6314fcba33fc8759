package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonKey;
import dev.facedown.table.internal.json.JsonObject;
import dev.facedown.table.internal.json.JsonPrinter;
import dev.facedown.table.internal.json.JsonValue;
import dev.facedown.table.internal.json.JsonWriter;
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
        Members members = new Members(object.size());
        for (int i = 0; i < object.size(); i++) {
            members.put(JsonKey.of(object.key(i)), this, object.value(i));
        }
        return members;
    }

    @Override
    void describe(SchemaNode schema, Optional<Object> sample) {}
}
