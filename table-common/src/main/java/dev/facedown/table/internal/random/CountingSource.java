package dev.facedown.table.internal.random;

import dev.facedown.table.RandomSource;

/** The random source for one move. It counts the draws, which the journal records. */
public final class CountingSource implements RandomSource {
    private final RandomSource source;
    private int count;

    public CountingSource(RandomSource source, long drawsSoFar) {
        this.source = RandomSource.checked(source.after(drawsSoFar));
    }

    @Override
    public int nextInt(int bound) {
        int draw = source.nextInt(bound);
        count++;
        return draw;
    }

    public int count() {
        return count;
    }
}
