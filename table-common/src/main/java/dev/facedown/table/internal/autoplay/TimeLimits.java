package dev.facedown.table.internal.autoplay;

import static dev.facedown.table.internal.autoplay.Millis.FOREVER;

import java.util.OptionalLong;

/** The times that the host has set, in milliseconds. Guarded by {@link Clocks}. */
public final class TimeLimits {
    private static final int SLOW_FACTOR = 10;

    public long botPause = 1000;
    public OptionalLong decision = OptionalLong.empty();
    public OptionalLong slowDecision = OptionalLong.empty();
    public OptionalLong firstDecision = OptionalLong.empty();
    public OptionalLong bank = OptionalLong.empty();

    /** Returns how long a decision may take before it draws on the bank. */
    long forDecision(boolean first, boolean slow) {
        OptionalLong own = slow ? forSlowDecision() : decision;
        if (first && firstDecision.isPresent()) {
            return slow ? Math.max(own.orElse(0), firstDecision.getAsLong()) : firstDecision.getAsLong();
        }
        return own.orElse(bank.isPresent() ? 0 : FOREVER);
    }

    private OptionalLong forSlowDecision() {
        if (slowDecision.isPresent() || !decision.isPresent()) {
            return slowDecision;
        }
        long usual = decision.getAsLong();
        return OptionalLong.of(usual > FOREVER / SLOW_FACTOR ? FOREVER : usual * SLOW_FACTOR);
    }
}
