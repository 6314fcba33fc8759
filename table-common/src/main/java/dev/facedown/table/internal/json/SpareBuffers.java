package dev.facedown.table.internal.json;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/**
 * A few buffers, kept from one document to the next, since growing a fresh one adds a quarter to a hosted move's time.
 * They belong to no thread, and take 512 KiB at most.
 */
final class SpareBuffers {
    private static final int LONGEST_KEPT = 16 << 10;
    private static final int FRESH_LENGTH = 256;
    private static final int SLOTS = 16;

    /** The slots in use lie a cache line apart, so that threads do not slow each other. */
    private static final int SPACING = 4;

    /** TeaVM has no AtomicReferenceArray. */
    private static final List<AtomicReference<char[]>> SPARES =
            Stream.generate(AtomicReference<char[]>::new).limit(SLOTS * SPACING).toList();

    private SpareBuffers() {}

    /** Returns a buffer that nobody else has. It need not be given back. */
    static char[] take() {
        char[] spare = slot().getAndSet(null);
        return spare != null ? spare : new char[FRESH_LENGTH];
    }

    /** Wipes the part that was written, since it holds secrets, and text that may be erased later. */
    static void giveBack(char[] buffer, int written) {
        if (buffer.length <= LONGEST_KEPT) {
            Arrays.fill(buffer, 0, written, '\0');
            slot().lazySet(buffer);
        }
    }

    /** A thread always tries the same slot. Two that share one only find it empty more often. */
    private static AtomicReference<char[]> slot() {
        return SPARES.get((System.identityHashCode(Thread.currentThread()) & (SLOTS - 1)) * SPACING);
    }
}
