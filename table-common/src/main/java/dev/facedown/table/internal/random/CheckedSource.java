package dev.facedown.table.internal.random;

import dev.facedown.table.RandomSource;

/** Refuses a draw that is out of range before a game can act on it, since a source is the host's own code. */
public record CheckedSource(RandomSource source) implements RandomSource {

    @Override
    public int nextInt(int bound) {
        int draw = source.nextInt(bound);
        if (draw < 0 || draw >= bound) {
            throw new IllegalStateException("the random source gave a number that is not from 0 to " + (bound - 1));
        }
        return draw;
    }

    @Override
    public RandomSource after(long draws) {
        return new CheckedSource(source.after(draws));
    }

    @Override
    public String toString() {
        return "RandomSource.checked";
    }
}
