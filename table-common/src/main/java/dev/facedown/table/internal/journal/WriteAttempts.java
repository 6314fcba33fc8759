package dev.facedown.table.internal.journal;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The attempts to store one version. A write that threw may have got through, and a store with no unique key then has
 * the version twice. So a line names the checksums of the other lines that were tried, and a reader drops those.
 */
public final class WriteAttempts {
    /** A line names this many of the first attempts, and then only the latest, so it stays short in a long outage. */
    private static final int FIRST_NAMED = 7;

    private List<String> replaced = List.of();
    private @Nullable String latest;
    private int count;

    /** Returns the line for another attempt. The same move again gets the same line, which a reader takes once. */
    JournalLine next(Function<List<String>, JournalLine> lineReplacing) {
        JournalLine line = lineReplacing.apply(replaced);
        if (latest != null && !latest.equals(line.checksum())) {
            replaced = Stream.concat(replaced.stream().limit(FIRST_NAMED), Stream.of(latest))
                    .toList();
            line = lineReplacing.apply(replaced);
        }
        latest = line.checksum();
        count++;
        return line;
    }

    /** Returns whether a stored line stands in place of the one before it, which has the same version. */
    static boolean replaces(LineCodec.Envelope later, LineCodec.Envelope earlier) {
        List<String> named = later.replaces();
        // An attempt that it had no room to name is known by the first attempts, which that one names too.
        return earlier.checksum().filter(named::contains).isPresent()
                || (named.size() > FIRST_NAMED && earlier.replaces().containsAll(named.subList(0, FIRST_NAMED)));
    }

    public int count() {
        return count;
    }

    /** Returns whether this line is known to be one that was tried. */
    public boolean include(JournalLine line) {
        return line.checksum().equals(latest) || replaced.contains(line.checksum());
    }

    boolean replaceAny() {
        return !replaced.isEmpty();
    }

    public void clear() {
        replaced = List.of();
        latest = null;
        count = 0;
    }
}
