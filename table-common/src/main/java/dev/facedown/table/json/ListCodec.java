package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** An array of one type. */
final class ListCodec<T> extends Codec<List<T>> {
    private final Codec<T> item;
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
        return IntStream.range(0, size)
                .mapToObj(index -> item.decode(node.item(index)))
                .toList();
    }

    @Override
    Object encode(List<T> values) {
        return values.stream().map(item::encode).toList();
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
