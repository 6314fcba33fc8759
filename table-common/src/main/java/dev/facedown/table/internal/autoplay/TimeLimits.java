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
        long usual = decision.orElse(bank.isPresent() ? 0 : FOREVER);
        if (!slow) {
            return first ? firstDecision.orElse(usual) : usual;
        }
        long longer = slowDecision.orElse(usual > FOREVER / SLOW_FACTOR ? FOREVER : usual * SLOW_FACTOR);
        if (!first || firstDecision.isEmpty()) {
            return longer;
        }
        boolean hasOwnTime = slowDecision.isPresent() || decision.isPresent();
        return Math.max(hasOwnTime ? longer : 0, firstDecision.getAsLong());
    }
}
