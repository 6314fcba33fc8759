package dev.facedown.skull.bot;

import java.nio.ByteBuffer;

/**
 * A neural network with one hidden layer, held as a row of weights for each feature. A situation's rows add up to the
 * hidden layer, and a move scores by how well its own rows agree with that. Java fixes the result of every float
 * operation used here, so it is the same on every JDK and processor.
 */
final class Network {
    static final int WIDTH = 128;
    static final int ROWS = Position.SITUATION_ROWS + Position.MOVE_ROWS;

    /** A stored row is a scale, and a byte for each weight. */
    private static final int ROW_BYTES = Float.BYTES + WIDTH;

    final float[][] rows;

    /** Makes a network of zeros. Training keeps rows of its own after the first {@link #ROWS}. */
    Network(int rowCount) {
        rows = new float[rowCount][WIDTH];
    }

    static Network fromBytes(byte[] bytes) {
        if (bytes.length != ROWS * ROW_BYTES) {
            throw new IllegalArgumentException(
                    "a Skull network takes " + ROWS * ROW_BYTES + " bytes, but this has " + bytes.length);
        }
        ByteBuffer data = ByteBuffer.wrap(bytes);
        Network network = new Network(ROWS);
        for (float[] row : network.rows) {
            float scale = data.getFloat();
            for (int unit = 0; unit < WIDTH; unit++) {
                row[unit] = scale * data.get();
            }
        }
        return network;
    }

    byte[] toBytes() {
        ByteBuffer data = ByteBuffer.allocate(ROWS * ROW_BYTES);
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

    float[] hidden(Features situation) {
        float[] hidden = new float[WIDTH];
        int next = 0;
        // Starting a loop costs as much as running it, so each takes four rows.
        for (; next + 4 <= situation.size(); next += 4) {
            float[] a = rows[situation.row(next)];
            float[] b = rows[situation.row(next + 1)];
            float[] c = rows[situation.row(next + 2)];
            float[] d = rows[situation.row(next + 3)];
            for (int unit = 0; unit < WIDTH; unit++) {
                hidden[unit] += a[unit] + b[unit] + c[unit] + d[unit];
            }
        }
        for (; next < situation.size(); next++) {
            float[] row = rows[situation.row(next)];
            for (int unit = 0; unit < WIDTH; unit++) {
                hidden[unit] += row[unit];
            }
        }
        for (int unit = 0; unit < WIDTH; unit++) {
            hidden[unit] = Math.max(hidden[unit], 0);
        }
        return hidden;
    }

    float score(Features features, float[] hidden) {
        // Separate sums let the processor add in parallel.
        float a = 0;
        float b = 0;
        float c = 0;
        float d = 0;
        for (int index = 0; index < features.size(); index++) {
            float[] row = rows[features.row(index)];
            for (int unit = 0; unit < WIDTH; unit += 4) {
                a += row[unit] * hidden[unit];
                b += row[unit + 1] * hidden[unit + 1];
                c += row[unit + 2] * hidden[unit + 2];
                d += row[unit + 3] * hidden[unit + 3];
            }
        }
        return a + b + c + d;
    }

    Mix mix(Features[] moves, float[] hidden) {
        float[] scores = new float[moves.length];
        for (int move = 0; move < moves.length; move++) {
            scores[move] = score(moves[move], hidden);
        }
        return new Mix(scores);
    }
}
