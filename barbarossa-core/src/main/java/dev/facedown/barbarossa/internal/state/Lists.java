package dev.facedown.barbarossa.internal.state;

import java.util.List;

/** Changed copies of the short immutable lists that a state is made of. */
final class Lists {
    private Lists() {}

    static <T> List<T> plus(List<T> list, T item) {
        return put(list.toArray(new Object[list.size() + 1]), list.size(), item);
    }

    static <T> List<T> replaced(List<T> list, int index, T item) {
        return put(list.toArray(), index, item);
    }

    @SuppressWarnings("unchecked") // The array holds only Ts, and List.of keeps a copy of its own.
    private static <T> List<T> put(Object[] items, int index, T item) {
        items[index] = item;
        return (List<T>) List.of(items);
    }
}
