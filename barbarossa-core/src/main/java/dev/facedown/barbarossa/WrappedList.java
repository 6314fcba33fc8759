package dev.facedown.barbarossa;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Function;

/** A list of internal values, seen as their public wrappers. It copies nothing, so it is made in constant time. */
final class WrappedList<D, W> extends AbstractList<W> implements RandomAccess {
    private final List<D> values;
    private final Function<D, W> wrap;

    WrappedList(List<D> values, Function<D, W> wrap) {
        this.values = values;
        this.wrap = wrap;
    }

    @Override
    public W get(int index) {
        return wrap.apply(values.get(index));
    }

    @Override
    public int size() {
        return values.size();
    }
}
