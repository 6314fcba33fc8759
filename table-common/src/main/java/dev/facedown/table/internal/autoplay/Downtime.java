package dev.facedown.table.internal.autoplay;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The spans of time that are forgiven, during which no clock runs. Each span knows what a clock would show at it, so a
 * question takes one search, however many spans a wait covers. Guarded by {@link Clocks}.
 */
final class Downtime {
    /** In order. No two overlap or touch. */
    private final List<Span> spans = new ArrayList<>();

    /** How many of the spans have their {@link Span#clock} worked out. */
    private int summed;

    private long changedFrom = Millis.FOREVER;
    private @Nullable Assumption assumption;

    private static final class Span {
        final long start;
        final long end;

        /** The start, less all the downtime before it. */
        long clock;

        Span(long start, long end) {
            this.start = start;
            this.end = end;
        }
    }

    /** A span that can be taken back, with the index at which it was merged and the spans that it swallowed. */
    private record Assumption(long from, long to, int index, List<Span> swallowed) {}

    void add(long from, long to) {
        Assumption kept = assumption;
        dropAssumption();
        merge(touching(from, to), from, to);
        if (kept != null) {
            assume(kept.from, kept.to);
        }
    }

    /** Adds a span that counts until it is dropped, or another is assumed. */
    void assume(long from, long to) {
        dropAssumption();
        List<Span> touched = touching(from, to);
        assumption = new Assumption(from, to, endingBefore(from), List.copyOf(touched));
        merge(touched, from, to);
    }

    void dropAssumption() {
        Assumption dropped = assumption;
        if (dropped != null) {
            assumption = null;
            spans.remove(dropped.index);
            spans.addAll(dropped.index, dropped.swallowed);
            changedAt(dropped.from);
        }
    }

    private List<Span> touching(long from, long to) {
        int first = endingBefore(from);
        int last = first;
        while (last < spans.size() && spans.get(last).start <= to) {
            last++;
        }
        return spans.subList(first, last);
    }

    private void merge(List<Span> touched, long from, long to) {
        Span merged = touched.isEmpty()
                ? new Span(from, to)
                : new Span(Math.min(from, touched.get(0).start), Math.max(to, touched.get(touched.size() - 1).end));
        touched.clear();
        touched.add(merged);
        changedAt(from);
    }

    private void changedAt(long time) {
        summed = Math.min(summed, endingBefore(time));
        changedFrom = Math.min(changedFrom, time);
    }

    private int endingBefore(long time) {
        return Millis.countBefore(time, spans, span -> span.end);
    }

    /** Returns the earliest time at which the downtime has changed since the last call, or the end of time. */
    long takeEarliestChange() {
        long earliest = changedFrom;
        changedFrom = Millis.FOREVER;
        return earliest;
    }

    /** Returns for how long a clock ran between two times. */
    long uptime(long from, long to) {
        return Millis.between(clockAt(from), clockAt(to));
    }

    /** Returns when a clock that started at this time has run for this long. */
    long after(long start, long length) {
        if (length == 0) {
            // Even a wait of no time does not end within a span.
            Span span = lastToStartBefore(start);
            return span == null ? start : Math.max(start, span.end);
        }
        long clock = Millis.plus(clockAt(start), length);
        int passed = Millis.countBefore(clock, spans, span -> span.clock);
        if (passed == 0) {
            return clock;
        }
        Span last = spans.get(passed - 1);
        return Millis.plus(clock, last.end - last.clock);
    }

    /** Returns a time less all the downtime before it. */
    private long clockAt(long time) {
        for (; summed < spans.size(); summed++) {
            Span span = spans.get(summed);
            span.clock = clockAt(span.start, summed == 0 ? null : spans.get(summed - 1));
        }
        return clockAt(time, lastToStartBefore(time));
    }

    private static long clockAt(long time, @Nullable Span last) {
        return last == null ? time : last.clock + (Math.max(time, last.end) - last.end);
    }

    private @Nullable Span lastToStartBefore(long time) {
        int count = Millis.countBefore(time, spans, span -> span.start);
        return count == 0 ? null : spans.get(count - 1);
    }
}
