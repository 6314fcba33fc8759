package dev.facedown.examples.lab.training;

import static dev.facedown.skull.internal.bot.PolicyNetwork.HIDDEN_UNITS;

import dev.facedown.skull.internal.bot.PolicyNetwork;
import dev.facedown.skull.internal.bot.SparseFeatures;

/** The gradient of the objective with respect to a network's weights, summed over a batch by backpropagation. */
final class Gradient {
    private final PolicyNetwork weights;
    private final float[][] rows;

    Gradient(PolicyNetwork weights) {
        this.weights = weights;
        rows = new float[weights.rowCount()][HIDDEN_UNITS];
    }

    /** Returns the row itself, not a copy. */
    float[] row(int index) {
        return rows[index];
    }

    /**
     * Backpropagates through {@link PolicyNetwork#score}.
     *
     * @param slope the derivative of the objective with respect to the score of these features
     * @param hiddenSlopes accumulates the derivatives with respect to the hidden layer
     */
    void addScoreGradient(SparseFeatures features, float slope, float[] hidden, float[] hiddenSlopes) {
        for (int index = 0; index < features.size(); index++) {
            float[] row = weights.row(features.row(index));
            float[] rowSlopes = rows[features.row(index)];
            for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
                hiddenSlopes[unit] += slope * row[unit];
                rowSlopes[unit] += slope * hidden[unit];
            }
        }
    }

    /** Backpropagates through {@link PolicyNetwork#hiddenLayer}, to the situation's rows. Overwrites the slopes. */
    void addHiddenGradient(SparseFeatures situation, float[] hidden, float[] slopes) {
        // The ReLU's derivative, 0 or 1, written without a branch so that the JIT vectorises the loop.
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            slopes[unit] *= Math.min(1, hidden[unit] * 1e30f);
        }
        int next = 0;
        for (; next + 4 <= situation.size(); next += 4) {
            float[] a = rows[situation.row(next)];
            float[] b = rows[situation.row(next + 1)];
            float[] c = rows[situation.row(next + 2)];
            float[] d = rows[situation.row(next + 3)];
            for (int unit = 0; unit < slopes.length; unit++) {
                float slope = slopes[unit];
                a[unit] += slope;
                b[unit] += slope;
                c[unit] += slope;
                d[unit] += slope;
            }
        }
        for (; next < situation.size(); next++) {
            float[] rowSlopes = rows[situation.row(next)];
            for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
                rowSlopes[unit] += slopes[unit];
            }
        }
    }
}
