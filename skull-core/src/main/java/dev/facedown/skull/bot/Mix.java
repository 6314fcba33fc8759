package dev.facedown.skull.bot;

import dev.facedown.table.RandomSource;

/** A chance for each of some moves: the softmax of their scores. */
final class Mix {
    private static final int GRAIN = 1 << 24;

    private final float[] chances;
    private final float[] logChances;

    Mix(float[] scores) {
        chances = new float[scores.length];
        logChances = new float[scores.length];
        float best = Float.NEGATIVE_INFINITY;
        for (float score : scores) {
            best = Math.max(best, score);
        }
        float sum = 0;
        for (int move = 0; move < scores.length; move++) {
            // The floor keeps clear of subnormal floats, which are slow.
            logChances[move] = Math.max(scores[move] - best, -30);
            chances[move] = (float) StrictMath.exp(logChances[move]);
            sum += chances[move];
        }
        float logSum = (float) StrictMath.log(sum);
        for (int move = 0; move < scores.length; move++) {
            chances[move] /= sum;
            logChances[move] -= logSum;
        }
    }

    float chance(int move) {
        return chances[move];
    }

    float logChance(int move) {
        return logChances[move];
    }

    int draw(RandomSource random) {
        float left = (random.nextInt(GRAIN) + 0.5f) / GRAIN;
        for (int move = 0; move < chances.length; move++) {
            left -= chances[move];
            if (left < 0) {
                return move;
            }
        }
        return likeliest();
    }

    int likeliest() {
        int likeliest = 0;
        for (int move = 1; move < chances.length; move++) {
            likeliest = chances[move] > chances[likeliest] ? move : likeliest;
        }
        return likeliest;
    }
}
