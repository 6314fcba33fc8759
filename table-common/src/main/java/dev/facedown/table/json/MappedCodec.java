package dev.facedown.table.json;

import java.util.function.Function;

final class MappedCodec<T, U> extends Codec<U> {
    final Codec<T> written;
    final Function<T, U> read;
    private final Function<U, T> write;

    MappedCodec(Codec<T> written, Function<T, U> read, Function<U, T> write) {
        this.written = written;
        this.read = read;
        this.write = write;
    }

    @Override
    U decode(Node node) {
        return node.build(() -> read.apply(written.decode(node)));
    }

    @Override
    Object encode(U value) {
        return written.encode(write.apply(value));
    }
}
