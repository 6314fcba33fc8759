package dev.facedown.skull.internal.bot;

import java.nio.ByteBuffer;

/**
 * The strong bot's neural network, which has one hidden layer.
 *
 * <p>Its inputs are {@link SparseFeatures}, so the weights are an embedding table with one row for each input. The
 * hidden layer is the ReLU of the sum of the situation's rows. A move's score is the dot product of the hidden layer
 * with the sum of the move's rows, and the policy is the softmax of the scores.
 *
 * <p>Java specifies every float operation used here exactly, so results are the same on every JDK and processor.
 * Reordering a sum changes its rounding, and with it what a seed trains and plays.
 */
public final class PolicyNetwork {
    public static final int HIDDEN_UNITS = 128;
    public static final int ROWS = PositionFeatures.SITUATION_ROWS + PositionFeatures.MOVE_ROWS;

    /** Stored weights are quantised to 8 bits: a row is a float scale, then a byte for each weight. */
    private static final int ROW_BYTES = Float.BYTES + HIDDEN_UNITS;

    static final int BYTES = ROWS * ROW_BYTES;

    private final float[][] rows;

    /** Makes a network of zeros. Training keeps its critic's rows after the first {@link #ROWS}. */
    public PolicyNetwork(int rowCount) {
        rows = new float[rowCount][HIDDEN_UNITS];
    }

    public int rowCount() {
        return rows.length;
    }

    /** Returns the row itself, not a copy, so that training can update it in place. */
    public float[] row(int index) {
        return rows[index];
    }

    public static PolicyNetwork fromBytes(byte[] bytes) {
        if (bytes.length != BYTES) {
            throw new IllegalArgumentException(
                    "a Skull network takes " + BYTES + " bytes, but this has " + bytes.length);
        }
        ByteBuffer data = ByteBuffer.wrap(bytes);
        PolicyNetwork network = new PolicyNetwork(ROWS);
        for (float[] row : network.rows) {
            float scale = data.getFloat();
            for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
                row[unit] = scale * data.get();
            }
        }
        return network;
    }

    public byte[] toBytes() {
        ByteBuffer data = ByteBuffer.allocate(BYTES);
        for (int index = 0; index < ROWS; index++) {
            float largest = Float.MIN_NORMAL;
            for (float weight : rows[index]) {
                largest = Math.max(largest, Math.abs(weight));
            }
            data.putFloat(largest / Byte.MAX_VALUE);
            for (float weight : rows[index]) {
                data.put((byte) Math.round(weight / largest * Byte.MAX_VALUE));
            }
        }
        return data.array();
    }

    public float[] hiddenLayer(SparseFeatures situation) {
        float[] hidden = new float[HIDDEN_UNITS];
        int next = 0;
        // Unrolled by four rows, because the inner loop is so short that its set-up costs as much as its work.
        for (; next + 4 <= situation.size(); next += 4) {
            float[] a = rows[situation.row(next)];
            float[] b = rows[situation.row(next + 1)];
            float[] c = rows[situation.row(next + 2)];
            float[] d = rows[situation.row(next + 3)];
            for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
                hidden[unit] += a[unit] + b[unit] + c[unit] + d[unit];
            }
        }
        for (; next < situation.size(); next++) {
            float[] row = rows[situation.row(next)];
            for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
                hidden[unit] += row[unit];
            }
        }
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            hidden[unit] = Math.max(hidden[unit], 0);
        }
        return hidden;
    }

    public float score(SparseFeatures features, float[] hidden) {
        // Separate sums let the processor add in parallel.
        float a = 0;
        float b = 0;
        float c = 0;
        float d = 0;
        for (int index = 0; index < features.size(); index++) {
            float[] row = rows[features.row(index)];
            for (int unit = 0; unit < HIDDEN_UNITS; unit += 4) {
                a += row[unit] * hidden[unit];
                b += row[unit + 1] * hidden[unit + 1];
                c += row[unit + 2] * hidden[unit + 2];
                d += row[unit + 3] * hidden[unit + 3];
            }
        }
        return a + b + c + d;
    }

    public MoveDistribution policy(SparseFeatures[] moves, float[] hidden) {
        float[] scores = new float[moves.length];
        for (int move = 0; move < moves.length; move++) {
            scores[move] = score(moves[move], hidden);
        }
        return new MoveDistribution(scores);
    }
}
