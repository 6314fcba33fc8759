package dev.facedown.examples.lab.training;

import static dev.facedown.skull.internal.bot.PolicyNetwork.HIDDEN_UNITS;

import dev.facedown.skull.internal.bot.PolicyNetwork;
import java.util.Arrays;

/**
 * The Adam optimiser, for gradient ascent. The learning rate warms up linearly, and only the second moment is corrected
 * for bias.
 */
final class Adam {
    private static final float BETA_1 = 0.8f;
    private static final float BETA_2 = 0.995f;
    private static final int WARM_UP_STEPS = 50;

    private final PolicyNetwork weights;
    private final float[][] firstMoment;
    private final float[][] secondMoment;

    Adam(PolicyNetwork weights) {
        int rows = weights.rowCount();
        this.weights = weights;
        firstMoment = new float[rows][HIDDEN_UNITS];
        secondMoment = new float[rows][HIDDEN_UNITS];
    }

    /** Moves the weights up the gradient, and resets it to zero. {@code steps} counts from 1. */
    void step(Gradient gradient, int steps, double learningRate) {
        double warmUp = Math.min(1, (double) steps / WARM_UP_STEPS);
        float stepSize = (float) (learningRate * warmUp * Math.sqrt(1 - StrictMath.pow(BETA_2, steps)));
        for (int row = 0; row < weights.rowCount(); row++) {
            updateMoments(gradient.row(row), firstMoment[row], secondMoment[row]);
            updateWeights(weights.row(row), stepSize, firstMoment[row], secondMoment[row]);
            Arrays.fill(gradient.row(row), 0);
        }
    }

    /** The tiny terms stop an unused row from decaying into subnormal floats, which are slow. */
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
