package dev.facedown.examples.lab.skull;

import java.util.Locale;

/** A share of games won, in percent, with its 95% Wilson interval. */
record WinRate(int wins, int games) {
    private static final double Z = 1.96;

    double percent() {
        return 100.0 * wins / games;
    }

    double low() {
        return bound(-Z);
    }

    double high() {
        return bound(Z);
    }

    private double bound(double z) {
        double spread = Math.sqrt((double) wins * (games - wins) / games + z * z / 4);
        return Math.max(0, 100 * (wins + z * z / 2 + z * spread) / (games + z * z));
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.1f%% (%.1f to %.1f)", percent(), low(), high());
    }
}
