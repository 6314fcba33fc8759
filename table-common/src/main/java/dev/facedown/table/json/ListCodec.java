package dev.facedown.table.json;

import java.util.List;
import java.util.stream.IntStream;

final class ListCodec<T> extends Codec<List<T>> {
    final Codec<T> item;

    ListCodec(Codec<T> item) {
        this.item = item;
    }

    @Override
    List<T> decode(Node node) {
        return IntStream.range(0, node.items().size())
                .mapToObj(index -> item.decode(node.item(index)))
                .toList();
    }

    @Override
    Object encode(List<T> values) {
        return values.stream().map(item::encode).toList();
    }
}
