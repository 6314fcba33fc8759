package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonValue;
import dev.facedown.table.internal.json.JsonWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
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
        List<T> items = quickToIndex(values);
        for (int i = 0, size = items.size(); i < size; i++) {
            item.encode(items.get(i), out);
        }
        out.endArray();
    }

    @Override
    void edit(List<T> earlier, List<T> later, Diff diff) {
        diff.editArray(this, earlier, later);
    }

    @Override
    int lengthAtLeast(List<T> values, int enough) {
        int length = 1 + values.size();
        for (Iterator<T> items = values.iterator(); length < enough && items.hasNext(); ) {
            length += item.lengthAtLeast(items.next(), enough - length);
        }
        return length;
    }

    /** Indexing spares an iterator, but would be quadratic in a linked list. */
    static <T> List<T> quickToIndex(List<T> values) {
        return isQuickToIndex(values) ? values : new ArrayList<>(values);
    }

    /** Most lists are short, and their size is far quicker to ask for than a second interface. */
    static boolean isQuickToIndex(List<?> values) {
        return values.size() <= 8 || values instanceof RandomAccess;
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
