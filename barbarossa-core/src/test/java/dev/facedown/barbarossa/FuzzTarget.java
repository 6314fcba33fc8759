package dev.facedown.barbarossa;

import dev.facedown.testkit.Fuzzing;

/** What the {@code fuzz} profile runs. */
public final class FuzzTarget {
    private static final Fuzzing<?, ?, ?> FUZZING = new Fuzzing<>(new BarbarossaSubject());

    private FuzzTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        FUZZING.test(input);
    }
}
