package dev.facedown.skull.internal.bot;

/** A {@link Network}'s hidden layer in one situation. Most units are zero, so it lists the others. */
public final class HiddenLayer {
    private final float[] units;
    private final byte[] active = new byte[Network.HIDDEN_UNITS];
    private final int activeCount;

    /** Applies the ReLU to these sums, in place. */
    HiddenLayer(float[] sums) {
        units = sums;
        for (int unit = 0; unit < Network.HIDDEN_UNITS; unit++) {
            units[unit] = Math.max(units[unit], 0);
        }
        int count = 0;
        for (int unit = 0; unit < Network.HIDDEN_UNITS; unit++) {
            active[count] = (byte) unit;
            // Adds 1 for a positive unit. A branch here would be mispredicted too often.
            count += -Float.floatToRawIntBits(units[unit]) >>> 31;
        }
        activeCount = count;
    }

    /** Returns the units themselves, not a copy. */
    public float[] units() {
        return units;
    }

    float dot(float[] row) {
        // Two sums let the processor add in parallel.
        float even = 0;
        float odd = 0;
        int next = 0;
        for (; next + 1 < activeCount; next += 2) {
            even += row[active[next]] * units[active[next]];
            odd += row[active[next + 1]] * units[active[next + 1]];
        }
        return next < activeCount ? even + odd + row[active[next]] * units[active[next]] : even + odd;
    }
}
