package dev.facedown.table.internal.autoplay;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.function.ToLongFunction;

/** Arithmetic on times that stops at the end of the range, so that a huge limit means never, and not the past. */
public final class Millis {
    static final long FOREVER = Long.MAX_VALUE;

    private Millis() {}

    public static long of(Duration time, String name) {
        if (requireNonNull(time, name).isNegative()) {
            throw new IllegalArgumentException(name + " must not be negative, but is " + time);
        }
        return time.compareTo(Duration.ofMillis(FOREVER)) >= 0 ? FOREVER : time.toMillis();
    }

    /** The length is read as unsigned. */
    static long plus(long time, long length) {
        return time + length < time ? FOREVER : time + length;
    }

    /** Returns 0 if {@code to} is the earlier, as when two servers' clocks differ. */
    static long between(long from, long to) {
        if (to <= from) {
            return 0;
        }
        return to - from < 0 ? FOREVER : to - from;
    }

    /** Returns how many things come before a time, in a list that is in order of time. */
    static <T> int countBefore(long time, List<T> things, ToLongFunction<T> timeOf) {
        int low = 0;
        int high = things.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (timeOf.applyAsLong(things.get(middle)) < time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
