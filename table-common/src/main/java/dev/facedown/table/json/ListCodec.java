package dev.facedown.table.json;

import dev.facedown.table.internal.json.JsonValue;
import java.util.List;
import java.util.stream.IntStream;

/** An array of one type. */
final class ListCodec<T> extends Codec<List<T>> {
    private final Codec<T> item;

    ListCodec(Codec<T> item) {
        this.item = item;
    }

    @Override
    List<T> decode(JsonValue node) {
        return IntStream.range(0, node.items().size())
                .mapToObj(index -> item.decode(node.item(index)))
                .toList();
    }

    @Override
    Object encode(List<T> values) {
        return values.stream().map(item::encode).toList();
    }
}
