package dev.facedown.examples.lab.training;

/**
 * The settings of an {@link ActorCriticLearner} that differ from one kind of run to another.
 *
 * @param learningRate the policy's
 * @param entropyBonus the reward for each nat of the policy's entropy, in games won
 * @param klPenalty the weight of the policy's KL divergence from that of a copy that trails it
 * @param uniformPercent the share of moves that are drawn uniformly, so that unusual positions are trained too
 * @param gamesPerStep how many games make a batch
 */
record Hyperparameters(Decay learningRate, Decay entropyBonus, float klPenalty, int uniformPercent, int gamesPerStep) {

    /** A value that falls geometrically over a run. */
    record Decay(double first, double last) {
        double at(double progress) {
            return first * StrictMath.pow(last / first, progress);
        }
    }
}
