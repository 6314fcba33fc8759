package dev.facedown.skull.bot;

import java.util.Arrays;

/**
 * The rows of a {@link Network} that describe something. A feature combines a few small facts, and owns a block with
 * one row for each combination. Blocks follow one another, so features must always be stated in the same order.
 */
final class Features {
    private int[] rows = new int[8];
    private int size;
    private int block;
    private int combination;
    private int combinations = 1;

    Features(int firstRow) {
        block = firstRow;
    }

    /** States a fact that has this many values, from 0. One beyond that range counts as the nearest within it. */
    Features of(int fact, int values) {
        combination = combination * values + Math.max(0, Math.min(fact, values - 1));
        combinations *= values;
        return this;
    }

    Features of(boolean fact) {
        return of(fact ? 1 : 0, 2);
    }

    /** Ends a feature, made of the facts stated since the last. */
    void add() {
        addIf(true);
    }

    /** Ends a feature, which keeps its block even where it does not apply. */
    void addIf(boolean applies) {
        if (applies) {
            if (size == rows.length) {
                rows = Arrays.copyOf(rows, 8 * size);
            }
            rows[size++] = block + combination;
        }
        block += combinations;
        combination = 0;
        combinations = 1;
    }

    /** Returns the first row of the next feature's block. */
    int block() {
        return block;
    }

    /** Goes back to an earlier block, so that the same features can describe another player. */
    void rewind(int earlier) {
        block = earlier;
    }

    int size() {
        return size;
    }

    int row(int index) {
        return rows[index];
    }
}
