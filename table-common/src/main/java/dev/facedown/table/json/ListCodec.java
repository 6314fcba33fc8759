package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonValue;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.RandomAccess;

/** An array of one type. */
final class ListCodec<T> extends Codec<List<T>> {
    final Codec<T> item;
    private final int minItems;
    private final int maxItems;

    ListCodec(Codec<T> item, int minItems, int maxItems) {
        this.item = item;
        this.minItems = minItems;
        this.maxItems = maxItems;
    }

    @Override
    List<T> decode(JsonValue node) {
        int size = node.items().size();
        if (size < minItems || size > maxItems) {
            String range = minItems == maxItems ? "" + minItems : "from " + minItems + " to " + maxItems;
            throw node.path().problem("the array must have " + range + " items");
        }
        List<T> values = new ArrayList<>(size);
        for (int index = 0; index < size; index++) {
            values.add(item.decode(node.item(index)));
        }
        return Collections.unmodifiableList(values);
    }

    @Override
    void encode(List<T> values, JsonWriter out) {
        out.beginArray();
        int size = values.size();
        if (size > 0 && out.hasRoomFor(size)) {
            List<T> items = quickToIndex(values, size);
            for (int i = 0; i < size && out.hasRoomFor(1); i++) {
                item.encode(items.get(i), out);
            }
        }
        out.endArray();
    }

    /** Indexing spares an iterator, but would be quadratic in a linked list. */
    static <T> List<T> quickToIndex(List<T> values, int size) {
        return isQuickToIndex(values, size) ? values : new ArrayList<>(values);
    }

    /** Most lists are short, and need not be tested for a second interface, which is slow. */
    static boolean isQuickToIndex(List<?> values, int size) {
        return size <= 8 || values instanceof RandomAccess;
    }

    @Override
    void edit(List<T> earlier, List<T> later, Diff diff) {
        diff.editArray(this, earlier, later);
    }

    @Override
    int leastLength(List<T> values) {
        return 1 + values.size() * (1 + item.leastLength());
    }

    @Override
    void describe(SchemaNode schema, Optional<List<T>> sample) {
        SchemaNode items = schema.item();
        item.describe(items, sample.flatMap(values -> values.stream().findFirst()));
        schema.put("type", "array").put("items", items.keywords()).put("minItems", (long) minItems);
        if (maxItems < Integer.MAX_VALUE) {
            schema.put("maxItems", (long) maxItems);
        }
    }
}
