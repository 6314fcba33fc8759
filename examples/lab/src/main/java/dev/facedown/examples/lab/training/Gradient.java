package dev.facedown.examples.lab.training;

import static dev.facedown.skull.internal.bot.Network.HIDDEN_UNITS;

import dev.facedown.skull.internal.bot.HiddenLayer;
import dev.facedown.skull.internal.bot.Network;
import dev.facedown.skull.internal.bot.SparseFeatures;
import java.util.Arrays;

/** The gradient of an objective with respect to a network's weights, summed over a batch by backpropagation. */
final class Gradient {
    private final Network weights;
    private final float[][] rows;

    /** A batch meets a minority of the rows, so the others are skipped. */
    private final boolean[] used;

    Gradient(Network weights) {
        this.weights = weights;
        rows = new float[weights.rowCount()][HIDDEN_UNITS];
        used = new boolean[rows.length];
    }

    /**
     * Backpropagates one forward pass.
     *
     * @param slopes the derivative of the objective with respect to the score of each output
     */
    void add(SparseFeatures situation, HiddenLayer hidden, SparseFeatures[] outputs, float[] slopes) {
        float[] units = hidden.units();
        float[] unitSlopes = new float[HIDDEN_UNITS];
        for (int output = 0; output < outputs.length; output++) {
            for (int index = 0; index < outputs[output].size(); index++) {
                addOutputRow(outputs[output].row(index), slopes[output], units, unitSlopes);
            }
        }
        // The ReLU's derivative, 0 or 1, written without a branch so that the JIT vectorises the loop.
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            unitSlopes[unit] *= Math.min(1, units[unit] * 1e30f);
        }
        addToRows(situation, unitSlopes);
    }

    private void addOutputRow(int index, float slope, float[] units, float[] unitSlopes) {
        float[] row = weights.row(index);
        float[] rowSlopes = use(index);
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            unitSlopes[unit] += slope * row[unit];
            rowSlopes[unit] += slope * units[unit];
        }
    }

    private void addToRows(SparseFeatures situation, float[] slopes) {
        int next = 0;
        for (; next + 4 <= situation.size(); next += 4) {
            float[] a = use(situation.row(next));
            float[] b = use(situation.row(next + 1));
            float[] c = use(situation.row(next + 2));
            float[] d = use(situation.row(next + 3));
            for (int unit = 0; unit < slopes.length; unit++) {
                float slope = slopes[unit];
                a[unit] += slope;
                b[unit] += slope;
                c[unit] += slope;
                d[unit] += slope;
            }
        }
        for (; next < situation.size(); next++) {
            addTo(use(situation.row(next)), slopes);
        }
    }

    private float[] use(int index) {
        used[index] = true;
        return rows[index];
    }

    /** Adds a row to this sum and resets it to zero. Returns false if the batch did not meet the row. */
    boolean drainRow(int index, float[] sum) {
        if (!used[index]) {
            return false;
        }
        addTo(sum, rows[index]);
        Arrays.fill(rows[index], 0);
        used[index] = false;
        return true;
    }

    private static void addTo(float[] sum, float[] slopes) {
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            sum[unit] += slopes[unit];
        }
    }
}
