package dev.facedown.table.internal.messages;

import java.text.MessageFormat;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One way to write numbers in one language. Every thread may use it. */
final class NumberStyle {
    /** Seats, bids, rounds and scores are nearly always in this range. */
    private static final int LEAST_KEPT = -32;

    private static final int MOST_KEPT = 223;

    private final String pattern;
    private final Locale language;

    /** Needs no lock: a thread that misses another's entry writes an equal string. */
    private final @Nullable String[] kept = new String[MOST_KEPT - LEAST_KEPT + 1];

    /** Made for the first number, since the platform is slow to load a language's data. */
    private @Nullable MessageFormat format;

    /** Takes a pattern such as <code>{0,number,0.0}</code>. */
    NumberStyle(String pattern, Locale language) {
        this.pattern = pattern;
        this.language = language;
    }

    String write(long number) {
        if (number < LEAST_KEPT || number > MOST_KEPT) {
            return formatted(number);
        }
        int slot = (int) number - LEAST_KEPT;
        String written = kept[slot];
        if (written == null) {
            written = formatted(number);
            kept[slot] = written;
        }
        return written;
    }

    /** A {@code MessageFormat} is not thread-safe. */
    private synchronized String formatted(long number) {
        if (format == null) {
            format = new MessageFormat(pattern, language);
        }
        return format.format(new Object[] {number});
    }
}
