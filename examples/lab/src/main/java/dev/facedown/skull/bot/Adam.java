package dev.facedown.skull.bot;

import static dev.facedown.skull.bot.Network.WIDTH;

import java.util.Arrays;
import org.jspecify.annotations.NullMarked;

/** Gathers a gradient, and climbs it with the Adam optimiser. */
@NullMarked
final class Adam {
    private static final float MOMENTUM = 0.8f;
    private static final float MEMORY = 0.995f;
    private static final int WARM_UP_STEPS = 50;

    private final Network weights;
    private final float[][] gradient;
    private final float[][] mean;
    private final float[][] square;

    Adam(Network weights) {
        int rows = weights.rows.length;
        this.weights = weights;
        gradient = new float[rows][WIDTH];
        mean = new float[rows][WIDTH];
        square = new float[rows][WIDTH];
    }

    /** Asks for the score of these features to rise by {@code slope}, and adds what that asks of the hidden layer. */
    void raiseScore(Features features, float slope, float[] hidden, float[] hiddenSlopes) {
        for (int index = 0; index < features.size(); index++) {
            float[] row = weights.rows[features.row(index)];
            float[] rowSlopes = gradient[features.row(index)];
            for (int unit = 0; unit < WIDTH; unit++) {
                hiddenSlopes[unit] += slope * row[unit];
                rowSlopes[unit] += slope * hidden[unit];
            }
        }
    }

    /** Passes what was asked of the hidden layer on to the situation's rows. */
    void raiseHidden(Features situation, float[] hidden, float[] slopes) {
        // A unit that is off passes nothing on. Written without a branch, the loop is vectorised.
        for (int unit = 0; unit < WIDTH; unit++) {
            slopes[unit] *= Math.min(1, hidden[unit] * 1e30f);
        }
        int next = 0;
        for (; next + 4 <= situation.size(); next += 4) {
            float[] a = gradient[situation.row(next)];
            float[] b = gradient[situation.row(next + 1)];
            float[] c = gradient[situation.row(next + 2)];
            float[] d = gradient[situation.row(next + 3)];
            for (int unit = 0; unit < slopes.length; unit++) {
                float slope = slopes[unit];
                a[unit] += slope;
                b[unit] += slope;
                c[unit] += slope;
                d[unit] += slope;
            }
        }
        for (; next < situation.size(); next++) {
            float[] rowSlopes = gradient[situation.row(next)];
            for (int unit = 0; unit < WIDTH; unit++) {
                rowSlopes[unit] += slopes[unit];
            }
        }
    }

    /** Takes a step, which is the first if {@code steps} is 1. */
    void step(int steps, double rate) {
        double warmUp = Math.min(1, (double) steps / WARM_UP_STEPS);
        float stride = (float) (rate * warmUp * Math.sqrt(1 - StrictMath.pow(MEMORY, steps)));
        for (int row = 0; row < gradient.length; row++) {
            remember(gradient[row], mean[row], square[row]);
            climb(weights.rows[row], stride, mean[row], square[row]);
            Arrays.fill(gradient[row], 0);
        }
    }

    /** The tiny terms stop an unused row from decaying into subnormal floats, which are slow. */
    private static void remember(float[] gradient, float[] mean, float[] square) {
        for (int unit = 0; unit < WIDTH; unit++) {
            mean[unit] = MOMENTUM * mean[unit] + (1 - MOMENTUM) * gradient[unit] + 1e-20f;
            square[unit] = MEMORY * square[unit] + (1 - MEMORY) * gradient[unit] * gradient[unit] + 1e-12f;
        }
    }

    private static void climb(float[] row, float stride, float[] mean, float[] square) {
        for (int unit = 0; unit < WIDTH; unit++) {
            row[unit] += stride * mean[unit] / ((float) Math.sqrt(square[unit]) + 1e-3f);
        }
    }
}
