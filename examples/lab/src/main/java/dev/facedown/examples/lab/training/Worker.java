package dev.facedown.examples.lab.training;

import dev.facedown.skull.internal.bot.MoveDistribution;
import dev.facedown.skull.internal.bot.Network;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.List;

/** Plays its share of a batch, and sums what those games teach the actor and the critic. It changes no weight. */
final class Worker {
    // The λ of TD(λ): 0 judges a move by the critic's next estimate alone, and 1 by the game's result alone.
    private static final float ADVANTAGE_LAMBDA = 0.6f;
    private static final float VALUE_LAMBDA = 0.7f;

    /** The KL penalty costs a second forward pass, so it applies to one decision in this many, scaled up to match. */
    private static final int KL_EVERY = 4;

    final Gradient actorGradient;
    final Gradient criticGradient;
    private final Network actor;
    private final Network trailing;
    private final Network critic;
    private final Hyperparameters hyperparameters;

    Worker(Network actor, Network trailing, Network critic, Hyperparameters hyperparameters) {
        this.actor = actor;
        this.trailing = trailing;
        this.critic = critic;
        this.hyperparameters = hyperparameters;
        actorGradient = new Gradient(actor);
        criticGradient = new Gradient(critic);
    }

    void playAndLearn(GameSetup setup, float entropyBonus, RandomSource random) {
        TrainingGame game = new TrainingGame(setup, actor, critic, hyperparameters.uniformPercent(), random);
        Seat winner = game.play();
        learn(game.decisions, setup.players(), winner, entropyBonus, random.nextInt(KL_EVERY));
    }

    /** Walks a game backwards. A move's advantage is its seat's λ-return less the critic's estimate at the move. */
    private void learn(List<Decision> decisions, int players, Seat winner, float entropyBonus, int firstPenalised) {
        float[] advantageReturns = new float[players];
        advantageReturns[winner.index()] = 1;
        float[] valueReturns = advantageReturns.clone();
        for (int index = decisions.size() - 1; index >= 0; index--) {
            Decision decision = decisions.get(index);
            MoveDistribution winChances = decision.critic().chances();
            float advantage = advantageReturns[decision.players().get(0).seat.index()] - winChances.probability(0);
            improvePolicy(decision, advantage, entropyBonus, index % KL_EVERY == firstPenalised);
            // A uniform move says little of the policy, so it counts for less, as does all that follows from it.
            float importance = decision.actor().chances().probability(decision.move()) / decision.chance();
            float trace = Math.min(1, importance);
            float[] slopes = new float[decision.players().size()];
            for (int player = 0; player < slopes.length; player++) {
                int seat = decision.players().get(player).seat.index();
                float estimate = winChances.probability(player);
                slopes[player] = importance * (valueReturns[seat] - estimate);
                advantageReturns[seat] = estimate + ADVANTAGE_LAMBDA * trace * (advantageReturns[seat] - estimate);
                valueReturns[seat] = estimate + VALUE_LAMBDA * trace * (valueReturns[seat] - estimate);
            }
            decision.critic().backpropagate(slopes, criticGradient);
        }
    }

    /** Adds one decision's policy gradient, with its entropy and KL terms. */
    private void improvePolicy(Decision decision, float advantage, float entropyBonus, boolean penalised) {
        Decision.Pass pass = decision.actor();
        MoveDistribution policy = pass.chances();
        MoveDistribution earlier = penalised && hyperparameters.klPenalty() > 0
                ? Decision.Pass.through(trailing, pass.situation(), pass.outputs())
                        .chances()
                : policy;
        float[] slopes = new float[pass.outputs().length];
        slopes[decision.move()] = advantage / decision.chance();
        float mean = 0;
        for (int move = 0; move < slopes.length; move++) {
            float logRatio = policy.logProbability(move) - earlier.logProbability(move);
            slopes[move] -=
                    entropyBonus * policy.logProbability(move) + KL_EVERY * hyperparameters.klPenalty() * logRatio;
            mean += policy.probability(move) * slopes[move];
        }
        for (int move = 0; move < slopes.length; move++) {
            slopes[move] = policy.probability(move) * (slopes[move] - mean);
        }
        pass.backpropagate(slopes, actorGradient);
    }
}
