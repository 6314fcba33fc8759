package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list that grows at its end in constant time, sharing all that came before. Each entry also points
 * further back, at skew-binary distances, so that any entry is found in logarithmic time and without recursion.
 */
final class Log<T> extends AbstractList<T> {
    private static final Log<Object> EMPTY = new Log<>();

    private final @Nullable T last;
    private final Log<T> before;
    private final Log<T> jump;
    private final int size;

    private Log() {
        this.last = null;
        this.before = this;
        this.jump = this;
        this.size = 0;
    }

    private Log(Log<T> before, T last) {
        Log<T> hop = before.jump;
        this.last = last;
        this.before = before;
        this.jump = before.size - hop.size == hop.size - hop.jump.size ? hop.jump : before;
        this.size = before.size + 1;
    }

    @SuppressWarnings("unchecked") // It holds no T.
    static <T> Log<T> empty() {
        return (Log<T>) EMPTY;
    }

    static <T> Log<T> copyOf(List<T> entries) {
        if (entries instanceof Log<T> log) {
            return log;
        }
        Log<T> log = empty();
        for (T entry : entries) {
            log = log.plus(entry);
        }
        return log;
    }

    Log<T> plus(T entry) {
        return new Log<>(this, entry);
    }

    @Override
    public T get(int index) {
        Objects.checkIndex(index, size);
        Log<T> log = this;
        while (log.size > index + 1) {
            log = log.jump.size > index ? log.jump : log.before;
        }
        return requireNonNull(log.last);
    }

    @Override
    public int size() {
        return size;
    }
}
