/**
 * Reinforcement learning for Skull's strong bot, on the networks and features that the bot itself uses.
 * Start at {@link Training}; the algorithm is in {@link ActorCriticLearner}.
 */
@NullMarked
package dev.facedown.examples.lab.training;

import org.jspecify.annotations.NullMarked;
