package dev.facedown.table.game;

import dev.facedown.table.RandomSource;

/** The draws of one command: counted for the journal, and checked, since the source is the host's code. */
final class CountedSource implements RandomSource {
    private final RandomSource source;
    private int count;

    CountedSource(RandomSource source, long drawsSoFar) {
        this.source = source.after(drawsSoFar);
    }

    @Override
    public int nextInt(int bound) {
        int draw = source.nextInt(bound);
        if (draw < 0 || draw >= bound) {
            throw new IllegalStateException("the random source gave a number that is not from 0 to " + (bound - 1));
        }
        count++;
        return draw;
    }

    int count() {
        return count;
    }
}
