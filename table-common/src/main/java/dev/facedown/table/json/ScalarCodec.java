package dev.facedown.table.json;

import java.util.function.Function;

final class ScalarCodec<T> extends Codec<T> {
    private final Function<Node, T> read;
    private final Function<T, Object> write;

    ScalarCodec(Function<Node, T> read, Function<T, Object> write) {
        this.read = read;
        this.write = write;
    }

    @Override
    T decode(Node node) {
        return read.apply(node);
    }

    @Override
    Object encode(T value) {
        return write.apply(value);
    }
}
