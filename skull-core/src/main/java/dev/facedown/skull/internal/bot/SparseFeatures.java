package dev.facedown.skull.internal.bot;

/**
 * A sparse binary input to a {@link Network}, held as the indices of its active rows.
 *
 * <p>Each feature is a one-hot cross of a few small facts. It owns a block of rows, one for each combination of their
 * values, so {@code fact(discs, 4).fact(passed).add()} activates one row in a block of 8. Blocks are laid out in the
 * order of the calls, so a caller must always add the same features in the same order.
 */
public final class SparseFeatures {
    private final int[] rows;
    private int size;
    private int block;
    private int combination;
    private int combinations = 1;

    public SparseFeatures(int firstRow, int mostFeatures) {
        rows = new int[mostFeatures];
        block = firstRow;
    }

    /** Returns a copy with room for more features, whose blocks come after these. */
    public SparseFeatures extended(int moreFeatures) {
        SparseFeatures copy = new SparseFeatures(block, size + moreFeatures);
        System.arraycopy(rows, 0, copy.rows, 0, size);
        copy.size = size;
        return copy;
    }

    /** Crosses a fact into the current feature, clamped to the range from 0 to {@code values - 1}. */
    public SparseFeatures fact(int value, int values) {
        combination = combination * values + Math.max(0, Math.min(value, values - 1));
        combinations *= values;
        return this;
    }

    public SparseFeatures fact(boolean value) {
        return fact(value ? 1 : 0, 2);
    }

    /** Ends the current feature, and activates the row for its facts. */
    public void add() {
        addIf(true);
    }

    /** Ends the current feature. If it does not apply, no row is activated, but its block is still reserved. */
    public void addIf(boolean applies) {
        if (applies) {
            rows[size++] = block + combination;
        }
        block += combinations;
        combination = 0;
        combinations = 1;
    }

    /** Returns the first row of the next feature's block. */
    public int nextBlock() {
        return block;
    }

    /** Goes back to an earlier block, so that the same features can describe another player. */
    public void rewind(int earlier) {
        block = earlier;
    }

    public int size() {
        return size;
    }

    public int row(int index) {
        return rows[index];
    }
}
