package dev.facedown.examples.lab.training;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullState;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.MoveDistribution;
import dev.facedown.skull.internal.bot.PlayerModels;
import dev.facedown.skull.internal.bot.PolicyNetwork;
import dev.facedown.skull.internal.bot.PositionFeatures;
import dev.facedown.skull.internal.bot.SparseFeatures;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Trains a {@link PolicyNetwork} by playing Skull, with an actor-critic policy gradient.
 *
 * <p>The actor is the network's softmax policy. The critic shares its hidden layer, also sees {@link CriticFeatures},
 * and estimates the mover's chance of winning. The only reward is 1 for the winner. After each game, every decision
 * gets an advantage from TD(λ) and adds to a {@link Gradient}, which {@link Adam} applies once a batch is full.
 *
 * <p>Plain self-play cycles, as bluffing beats trust and suspicion beats bluffing. Three things counter that: a
 * decaying entropy bonus, a KL penalty towards a reference network that trails the current one, and returning an
 * average of the weights over the run instead of the last ones.
 *
 * <p>No schedule depends on the length of the run, so a short run is a prefix of a long one with the same seed.
 */
public final class ActorCriticLearner {
    /** In decisions. A batch ends with the game that fills it. */
    private static final int BATCH_SIZE = 3072;

    /** The λ of TD(λ): 0 judges a move by the critic's next estimate alone, and 1 by the game's result alone. */
    private static final float TD_LAMBDA = 0.3f;

    private static final float CRITIC_WEIGHT = 2;

    /** The KL penalty costs a second forward pass, so it applies to one decision in this many, scaled up to match. */
    private static final int KL_EVERY = 4;

    /** The reference network is an exponential moving average over about this many steps. */
    private static final int REFERENCE_STEPS = 100;

    /** The learning rate and the entropy bonus decay as {@code 1 / sqrt(1 + games / DECAY_GAMES)}. */
    private static final double DECAY_GAMES = 75_000;

    /** One move of the learner's, with the forward pass that backpropagation will need. */
    private static final class Decision {
        final Seat seat;
        final SparseFeatures situation;
        final SparseFeatures[] moves;
        final SparseFeatures criticFeatures;
        final float[] hidden;
        final MoveDistribution policy;
        final int move;
        final float winChance;

        Decision(
                Seat seat,
                PositionFeatures position,
                SparseFeatures criticFeatures,
                PolicyNetwork network,
                RandomSource random) {
            this.seat = seat;
            this.criticFeatures = criticFeatures;
            situation = position.situation();
            moves = position.moves();
            hidden = network.hiddenLayer(situation);
            policy = network.policy(moves, hidden);
            move = policy.sample(random);
            winChance = (float) (1 / (1 + StrictMath.exp(-network.score(criticFeatures, hidden))));
        }
    }

    private final PolicyNetwork network;
    private final PolicyNetwork reference;
    private final PolicyNetwork average;
    private final Gradient gradient;
    private final Adam adam;
    private final Hyperparameters hyperparameters;
    private final Supplier<GameSetup> setups;
    private final RandomSource random;
    private final List<Decision> decisions = new ArrayList<>();
    private long games;
    private int steps;
    private int decisionsInBatch;

    ActorCriticLearner(
            PolicyNetwork start, Hyperparameters hyperparameters, Supplier<GameSetup> setups, RandomSource random) {
        this.hyperparameters = hyperparameters;
        this.setups = setups;
        this.random = random;
        network = new PolicyNetwork(PolicyNetwork.ROWS + CriticFeatures.ROWS);
        reference = new PolicyNetwork(PolicyNetwork.ROWS);
        average = new PolicyNetwork(PolicyNetwork.ROWS);
        gradient = new Gradient(network);
        adam = new Adam(network);
        List.of(network, reference, average).forEach(copy -> moveTowards(copy, start, 1));
    }

    /** Plays one more game, and learns from it. */
    public void playAndLearn() {
        double decay = 1 / Math.sqrt(1 + games++ / DECAY_GAMES);
        learnFromGame(play(setups.get()), (float) (hyperparameters.entropyBonus() * decay));
        if (decisionsInBatch >= BATCH_SIZE) {
            decisionsInBatch = 0;
            adam.step(gradient, ++steps, hyperparameters.learningRate() * decay);
            moveTowards(reference, network, 1f / REFERENCE_STEPS);
            moveTowards(
                    average,
                    network,
                    (float) hyperparameters.averagingPower() / (steps + hyperparameters.averagingPower()));
        }
    }

    /** Returns the averaged weights so far, in the format of {@code strong.bin}. */
    public byte[] trainedWeights() {
        return average.toBytes();
    }

    /** Moves a network's weights this share of the way to another's. */
    private static void moveTowards(PolicyNetwork moved, PolicyNetwork towards, float share) {
        for (int row = 0; row < PolicyNetwork.ROWS; row++) {
            float[] weights = moved.row(row);
            float[] goal = towards.row(row);
            for (int unit = 0; unit < PolicyNetwork.HIDDEN_UNITS; unit++) {
                weights[unit] += share * (goal[unit] - weights[unit]);
            }
        }
    }

    private SkullState play(GameSetup setup) {
        PlayerModels playerModels = new PlayerModels();
        CriticFeatures criticFeatures = new CriticFeatures(setup.players());
        Step.Played<SkullState, SkullEvent> step = Skull.opening(setup.players(), setup.rules(), random);
        while (!step.state().isOver()) {
            SkullState state = step.state();
            for (SkullEvent event : step.events()) {
                playerModels.observe(event);
                criticFeatures.observe(event);
                setup.opponents().forEach((seat, bot) -> bot.observe(state.redact(event, seat)));
            }
            Seat seat = state.awaiting().get(0);
            SkullView view = state.view(seat);
            var opponent = setup.opponents().get(seat);
            SkullCommand command = opponent != null
                    ? opponent.choose(view).orElseThrow()
                    : decide(seat, view, playerModels, criticFeatures);
            step = state.play(seat, command, random).orThrow();
        }
        return step.state();
    }

    private SkullCommand decide(Seat seat, SkullView view, PlayerModels playerModels, CriticFeatures criticFeatures) {
        List<SkullCommand> legal = view.legalCommands();
        if (!PositionFeatures.choiceMatters(view)) {
            return legal.get(random.nextInt(legal.size()));
        }
        var decision = new Decision(
                seat, new PositionFeatures(view, playerModels), criticFeatures.describe(view, seat), network, random);
        decisions.add(decision);
        return legal.get(decision.move);
    }

    /** Walks a game backwards. A move's advantage is its seat's λ-return less the critic's estimate at the move. */
    private void learnFromGame(SkullState end, float entropyBonus) {
        float[] lambdaReturns = new float[end.players()];
        lambdaReturns[end.outcome().orElseThrow().winners().get(0).index()] = 1;
        while (!decisions.isEmpty()) {
            Decision decision = decisions.remove(decisions.size() - 1);
            float advantage = lambdaReturns[decision.seat.index()] - decision.winChance;
            lambdaReturns[decision.seat.index()] = decision.winChance + TD_LAMBDA * advantage;
            addGradients(decision, advantage, entropyBonus);
            decisionsInBatch++;
        }
    }

    /** Adds one decision's policy gradient, with its entropy and KL terms, and the gradient of the critic's fit. */
    private void addGradients(Decision decision, float advantage, float entropyBonus) {
        MoveDistribution policy = decision.policy;
        boolean penalised = hyperparameters.klPenalty() > 0 && decisionsInBatch % KL_EVERY == 0;
        MoveDistribution referencePolicy =
                penalised ? reference.policy(decision.moves, reference.hiddenLayer(decision.situation)) : policy;
        float[] costs = new float[decision.moves.length];
        float meanCost = 0;
        for (int move = 0; move < costs.length; move++) {
            float logRatio = policy.logProbability(move) - referencePolicy.logProbability(move);
            costs[move] =
                    entropyBonus * policy.logProbability(move) + KL_EVERY * hyperparameters.klPenalty() * logRatio;
            meanCost += policy.probability(move) * costs[move];
        }
        float[] hiddenSlopes = new float[PolicyNetwork.HIDDEN_UNITS];
        for (int move = 0; move < costs.length; move++) {
            float slope = (move == decision.move ? advantage : 0)
                    - policy.probability(move) * (advantage + costs[move] - meanCost);
            gradient.addScoreGradient(decision.moves[move], slope, decision.hidden, hiddenSlopes);
        }
        gradient.addScoreGradient(decision.criticFeatures, CRITIC_WEIGHT * advantage, decision.hidden, hiddenSlopes);
        gradient.addHiddenGradient(decision.situation, decision.hidden, hiddenSlopes);
    }
}
