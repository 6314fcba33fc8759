package dev.facedown.examples.lab.training;

import static dev.facedown.skull.internal.bot.Network.HIDDEN_UNITS;

import dev.facedown.skull.internal.bot.Network;
import java.util.Arrays;
import java.util.List;

/**
 * The Adam optimiser, for gradient ascent, in its sparse form: a row that a batch did not meet is left alone. The
 * learning rate warms up linearly, which stands in for the correction of bias.
 */
final class Adam {
    private static final float BETA_1 = 0.9f;
    private static final float BETA_2 = 0.995f;
    private static final int WARM_UP_STEPS = 200;

    final Network weights;
    final Network firstMoment;
    final Network secondMoment;

    Adam(Network weights) {
        this.weights = weights;
        firstMoment = new Network(weights.rowCount());
        secondMoment = new Network(weights.rowCount());
    }

    /** Moves the weights up the sum of the gradients, and resets those to zero. {@code step} counts from 1. */
    void step(List<Gradient> gradients, int step, double learningRate) {
        float stepSize = (float) (learningRate * Math.min(1, (double) step / WARM_UP_STEPS));
        float[] sum = new float[HIDDEN_UNITS];
        for (int row = 0; row < weights.rowCount(); row++) {
            boolean met = false;
            for (Gradient gradient : gradients) {
                met |= gradient.drainRow(row, sum);
            }
            if (met) {
                updateMoments(sum, firstMoment.row(row), secondMoment.row(row));
                updateWeights(weights.row(row), stepSize, firstMoment.row(row), secondMoment.row(row));
                Arrays.fill(sum, 0);
            }
        }
    }

    /** The tiny terms stop an unused weight's moments from decaying into subnormal floats, which are slow. */
    private static void updateMoments(float[] gradient, float[] firstMoment, float[] secondMoment) {
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            firstMoment[unit] = BETA_1 * firstMoment[unit] + (1 - BETA_1) * gradient[unit] + 1e-20f;
            secondMoment[unit] = BETA_2 * secondMoment[unit] + (1 - BETA_2) * gradient[unit] * gradient[unit] + 1e-12f;
        }
    }

    private static void updateWeights(float[] row, float stepSize, float[] firstMoment, float[] secondMoment) {
        for (int unit = 0; unit < HIDDEN_UNITS; unit++) {
            row[unit] += stepSize * firstMoment[unit] / ((float) Math.sqrt(secondMoment[unit]) + 1e-3f);
        }
    }
}
