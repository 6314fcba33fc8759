package dev.facedown.skull.internal.bot;

import dev.facedown.skull.SkullCommand;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * A neural network with one hidden layer.
 *
 * <p>Its inputs are {@link SparseFeatures}, so the weights are an embedding table with one row for each input. The
 * hidden layer is the ReLU of the sum of the situation's rows. A move's score is the dot product of the hidden layer
 * with the sum of the move's rows, and the policy is the softmax of the scores.
 *
 * <p>Java specifies every float operation used here exactly, so results are the same on every JDK and processor.
 * Reordering a sum changes its rounding, and with it what a seed trains and plays.
 */
public final class Network {
    public static final int HIDDEN_UNITS = 128;

    /** Stored weights are quantised to 8 bits: a row is a float scale, then a byte for each weight. */
    private static final int ROW_BYTES = Float.BYTES + HIDDEN_UNITS;

    private final float[][] rows;

    /** Makes a network of zeros. */
    public Network(int rowCount) {
        rows = new float[rowCount][HIDDEN_UNITS];
    }

    public int rowCount() {
        return rows.length;
    }

    /** Returns the row itself, not a copy, so that training can update it in place. */
    public float[] row(int index) {
        return rows[index];
    }

    static int byteCount(int rowCount) {
        return rowCount * ROW_BYTES;
    }

    public static Network fromBytes(byte[] bytes, int rowCount) {
        if (bytes.length != byteCount(rowCount)) {
            throw new IllegalArgumentException(
                    "a Skull network takes " + byteCount(rowCount) + " bytes, but this has " + bytes.length);
        }
        ByteBuffer data = ByteBuffer.wrap(bytes);
        Network network = new Network(rowCount);
        for (float[] row : network.rows) {
            float scale = data.getFloat();
            for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
                row[unit] = scale * data.get();
            }
        }
        return network;
    }

    public byte[] toBytes() {
        ByteBuffer data = ByteBuffer.allocate(byteCount(rows.length));
        for (float[] row : rows) {
            float largest = Float.MIN_NORMAL;
            for (float weight : row) {
                largest = Math.max(largest, Math.abs(weight));
            }
            data.putFloat(largest / Byte.MAX_VALUE);
            for (float weight : row) {
                data.put((byte) Math.round(weight / largest * Byte.MAX_VALUE));
            }
        }
        return data.array();
    }

    public HiddenLayer hiddenLayer(SparseFeatures situation) {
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
        return new HiddenLayer(hidden);
    }

    public MoveDistribution policy(DecisionFeatures decision, SkullPlace skull, List<SkullCommand> commands) {
        return new MoveDistribution(scores(decision.moves(commands), hiddenLayer(decision.situation(skull))));
    }

    /** Returns the score of each of these outputs, such as moves. */
    public float[] scores(SparseFeatures[] outputs, HiddenLayer hidden) {
        float[] scores = new float[outputs.length];
        for (int output = 0; output < outputs.length; output++) {
            for (int index = 0; index < outputs[output].size(); index++) {
                scores[output] += hidden.dot(rows[outputs[output].row(index)]);
            }
        }
        return scores;
    }
}
