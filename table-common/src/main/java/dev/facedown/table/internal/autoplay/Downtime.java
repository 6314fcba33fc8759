package dev.facedown.table.internal.autoplay;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The spans of time that are forgiven, during which no clock runs. Guarded by {@link Clocks}. */
final class Downtime {
    /** Each span's start, by its end. No two overlap or touch. */
    private final NavigableMap<Long, Long> startsByEnd = new TreeMap<>();

    void add(long from, long to) {
        for (var span = startsByEnd.ceilingEntry(from);
                span != null && span.getValue() <= to;
                span = startsByEnd.ceilingEntry(from)) {
            from = Math.min(from, span.getValue());
            to = Math.max(to, span.getKey());
            startsByEnd.remove(span.getKey());
        }
        startsByEnd.put(to, from);
    }

    /** Returns a copy with one more span. */
    Downtime with(long from, long to) {
        Downtime more = new Downtime();
        more.startsByEnd.putAll(startsByEnd);
        more.add(from, to);
        return more;
    }

    /** Returns for how long a clock ran between two times. */
    long uptime(long from, long to) {
        long uptime = Millis.between(from, to);
        for (Map.Entry<Long, Long> span : startsByEnd.tailMap(from, false).entrySet()) {
            if (span.getValue() >= to) {
                break;
            }
            uptime -= Millis.between(Math.max(from, span.getValue()), Math.min(to, span.getKey()));
        }
        return uptime;
    }

    /** Returns when a clock that started at this time has run for this long. */
    long after(long start, long length) {
        long end = Millis.plus(start, length);
        for (Map.Entry<Long, Long> span : startsByEnd.tailMap(start, false).entrySet()) {
            if (span.getValue() >= end) {
                break;
            }
            end = Millis.plus(end, Millis.between(Math.max(start, span.getValue()), span.getKey()));
        }
        return end;
    }
}
