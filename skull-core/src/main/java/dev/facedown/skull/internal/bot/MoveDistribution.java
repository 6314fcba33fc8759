package dev.facedown.skull.internal.bot;

import dev.facedown.table.RandomSource;

/** A probability distribution over the legal moves: the softmax of their scores. A move is known by its index. */
public final class MoveDistribution {
    private static final int RANDOM_STEPS = 1 << 24;

    private final float[] probabilities;
    private final float[] logProbabilities;

    public MoveDistribution(float[] scores) {
        probabilities = new float[scores.length];
        logProbabilities = new float[scores.length];
        float best = Float.NEGATIVE_INFINITY;
        for (float score : scores) {
            best = Math.max(best, score);
        }
        float sum = 0;
        for (int move = 0; move < scores.length; move++) {
            // The floor keeps clear of subnormal floats, which are slow.
            logProbabilities[move] = Math.max(scores[move] - best, -30);
            probabilities[move] = (float) StrictMath.exp(logProbabilities[move]);
            sum += probabilities[move];
        }
        float logSum = (float) StrictMath.log(sum);
        for (int move = 0; move < scores.length; move++) {
            probabilities[move] /= sum;
            logProbabilities[move] -= logSum;
        }
    }

    /** Returns the distribution that follows another this share of the time. */
    MoveDistribution mixedWith(MoveDistribution other, double share) {
        float[] scores = new float[probabilities.length];
        for (int move = 0; move < scores.length; move++) {
            scores[move] =
                    (float) StrictMath.log((1 - share) * probabilities[move] + share * other.probabilities[move]);
        }
        return new MoveDistribution(scores);
    }

    public float probability(int move) {
        return probabilities[move];
    }

    public float logProbability(int move) {
        return logProbabilities[move];
    }

    public int sample(RandomSource random) {
        float left = (random.nextInt(RANDOM_STEPS) + 0.5f) / RANDOM_STEPS;
        for (int move = 0; move < probabilities.length; move++) {
            left -= probabilities[move];
            if (left < 0) {
                return move;
            }
        }
        // Rounding can leave the sum of the probabilities just under 1.
        return mostLikely();
    }

    public int mostLikely() {
        int mostLikely = 0;
        for (int move = 1; move < probabilities.length; move++) {
            mostLikely = probabilities[move] > probabilities[mostLikely] ? move : mostLikely;
        }
        return mostLikely;
    }
}
