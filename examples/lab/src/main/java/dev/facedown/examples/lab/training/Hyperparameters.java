package dev.facedown.examples.lab.training;

/**
 * The settings of an {@link ActorCriticLearner} that differ from one kind of run to another.
 *
 * @param learningRate before any decay
 * @param entropyBonus the reward for each nat of the policy's entropy, in games won, before any decay
 * @param klPenalty the weight of the policy's KL divergence from the reference network's
 * @param averagingPower the averaged weights come mostly from the last {@code 1 / averagingPower} of the run
 */
record Hyperparameters(double learningRate, double entropyBonus, float klPenalty, int averagingPower) {}
