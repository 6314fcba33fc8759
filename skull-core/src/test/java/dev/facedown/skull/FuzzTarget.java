package dev.facedown.skull;

import dev.facedown.suites.Fuzzing;

/** What the {@code fuzz} profile runs. */
public final class FuzzTarget {
    private static final Fuzzing<?, ?, ?> FUZZING = new Fuzzing<>(new SkullSubject());

    private FuzzTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        FUZZING.test(input);
    }
}
