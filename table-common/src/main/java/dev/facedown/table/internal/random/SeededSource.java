package dev.facedown.table.internal.random;

import dev.facedown.table.RandomSource;

/** SplitMix64 used as a counter: draw n scrambles the seed plus n steps, so any draw can be reached at once. */
public final class SeededSource implements RandomSource {
    private static final long STEP = 0x9E3779B97F4A7C15L;

    private final long seed;
    private long draws;

    public SeededSource(long seed, long draws) {
        this.seed = seed;
        this.draws = draws;
    }

    @Override
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("the bound must be positive, but is " + bound);
        }
        long bits = seed + ++draws * STEP;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        bits ^= bits >>> 31;
        // Scaling all 64 bits to the bound is biased by under 2^-32, and never needs a second try.
        long low = ((bits & 0xFFFFFFFFL) * bound) >>> 32;
        return (int) (((bits >>> 32) * bound + low) >>> 32);
    }

    @Override
    public RandomSource after(long draws) {
        return new SeededSource(seed, draws);
    }

    @Override
    public String toString() {
        return "RandomSource.seeded";
    }
}
