package dev.facedown.barbarossa.internal.state;

import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list that grows at its end in constant time, sharing all that came before. Each entry also points
 * further back, at skew-binary distances, so that any entry is found in logarithmic time and without recursion.
 */
public final class AppendOnlyList<T> extends AbstractList<T> {
    private static final AppendOnlyList<Object> EMPTY = new AppendOnlyList<>();

    private final @Nullable T last;
    private final AppendOnlyList<T> before;
    private final AppendOnlyList<T> jump;
    private final int size;

    private AppendOnlyList() {
        this.last = null;
        this.before = this;
        this.jump = this;
        this.size = 0;
    }

    private AppendOnlyList(AppendOnlyList<T> before, T last) {
        AppendOnlyList<T> hop = before.jump;
        this.last = last;
        this.before = before;
        this.jump = before.size - hop.size == hop.size - hop.jump.size ? hop.jump : before;
        this.size = before.size + 1;
    }

    @SuppressWarnings("unchecked") // It holds no T.
    static <T> AppendOnlyList<T> empty() {
        return (AppendOnlyList<T>) EMPTY;
    }

    public static <T> AppendOnlyList<T> copyOf(List<T> entries) {
        if (entries instanceof AppendOnlyList<T> list) {
            return list;
        }
        AppendOnlyList<T> list = empty();
        for (T entry : entries) {
            list = list.plus(entry);
        }
        return list;
    }

    AppendOnlyList<T> plus(T entry) {
        return new AppendOnlyList<>(this, entry);
    }

    @Override
    public T get(int index) {
        return requireNonNull(first(Objects.checkIndex(index, size) + 1).last);
    }

    /** The start of a list is the very list that it grew from, which tells a patch that it need not look there. */
    @Override
    public List<T> subList(int from, int to) {
        return from == 0 ? first(Objects.checkIndex(to, size + 1)) : super.subList(from, to);
    }

    private AppendOnlyList<T> first(int count) {
        AppendOnlyList<T> list = this;
        while (list.size > count) {
            list = list.jump.size >= count ? list.jump : list.before;
        }
        return list;
    }

    /** Walks back once, where the inherited method would search for each entry. */
    @Override
    public Object[] toArray() {
        Object[] entries = new Object[size];
        for (AppendOnlyList<T> list = this; list.size > 0; list = list.before) {
            entries[list.size - 1] = requireNonNull(list.last);
        }
        return entries;
    }

    @Override
    public int size() {
        return size;
    }
}
