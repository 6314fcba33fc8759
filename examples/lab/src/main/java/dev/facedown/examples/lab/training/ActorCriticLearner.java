package dev.facedown.examples.lab.training;

import dev.facedown.skull.internal.bot.Network;
import dev.facedown.table.RandomSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Trains a {@link Network} by playing Skull, with an actor-critic policy gradient.
 *
 * <p>The actor is the network's softmax policy. The critic is a second network, which also sees {@link CriticFeatures},
 * and estimates every seat's chance of winning. The only reward is 1 for the winner. Each {@link Worker} plays its
 * share of a batch and sums a {@link Gradient} for both, which {@link Adam} then applies.
 *
 * <p>Plain self-play cycles, as bluffing beats trust and suspicion beats bluffing. Three things counter that: a
 * decaying entropy bonus, a KL penalty towards a copy that trails the actor, and returning an average of the weights
 * instead of the last ones.
 *
 * <p>A worker's draws follow from the seed and the step, so the result is the same on any number of cores, and whether
 * or not the run was resumed.
 */
public final class ActorCriticLearner {
    private static final int WORKERS = 2;
    private static final Hyperparameters.Decay CRITIC_RATE = new Hyperparameters.Decay(0.002, 0.0004);

    /** The trailing copy is an exponential moving average over about this many steps. */
    private static final int TRAILING_STEPS = 200;

    /** The averaged weights come mostly from the last {@code 1 / AVERAGING_POWER} of the run. */
    private static final int AVERAGING_POWER = 5;

    /** Those two copies touch every weight, so they are moved only once in this many steps. */
    private static final int FOLLOW_EVERY = 8;

    private final Adam actor;
    private final Adam critic;
    private final Network trailing;
    private final Network average;
    private final List<Worker> workers;
    private final Hyperparameters hyperparameters;
    private final Function<RandomSource, GameSetup> setups;
    private final long seed;
    private final int steps;
    private int step;

    ActorCriticLearner(
            Network actor,
            Network critic,
            Hyperparameters hyperparameters,
            Function<RandomSource, GameSetup> setups,
            int games,
            long seed) {
        this.actor = new Adam(actor);
        this.critic = new Adam(critic);
        this.hyperparameters = hyperparameters;
        this.setups = setups;
        this.seed = seed;
        steps = (games - 1) / hyperparameters.gamesPerStep() + 1;
        trailing = new Network(actor.rowCount());
        average = new Network(actor.rowCount());
        follow(trailing, 1);
        follow(average, 1);
        workers = Stream.generate(() -> new Worker(actor, trailing, critic, hyperparameters))
                .limit(WORKERS)
                .toList();
    }

    public int stepsTaken() {
        return step;
    }

    public int stepsInAll() {
        return steps;
    }

    /** Plays one batch of games, and learns from it. */
    public void takeStep() {
        double progress = (double) step++ / steps;
        float entropyBonus = (float) hyperparameters.entropyBonus().at(progress);
        IntStream.range(0, WORKERS).parallel().forEach(worker -> {
            RandomSource random = RandomSource.seeded((seed << 32) + (long) step * WORKERS + worker);
            for (int game = worker; game < hyperparameters.gamesPerStep(); game += WORKERS) {
                workers.get(worker).playAndLearn(setups.apply(random), entropyBonus, random);
            }
        });
        Stream.<Runnable>of(() -> improveActor(progress), () -> improveCritic(progress))
                .parallel()
                .forEach(Runnable::run);
    }

    private void improveActor(double progress) {
        List<Gradient> gradients =
                workers.stream().map(worker -> worker.actorGradient).toList();
        actor.step(gradients, step, hyperparameters.learningRate().at(progress));
        if (step % FOLLOW_EVERY == 0) {
            int follows = step / FOLLOW_EVERY;
            follow(trailing, (float) FOLLOW_EVERY / TRAILING_STEPS);
            follow(average, (float) AVERAGING_POWER / (follows + AVERAGING_POWER));
        }
    }

    private void improveCritic(double progress) {
        critic.step(workers.stream().map(worker -> worker.criticGradient).toList(), step, CRITIC_RATE.at(progress));
    }

    /** Moves a network's weights this share of the way to the actor's. */
    private void follow(Network follower, float share) {
        for (int row = 0; row < follower.rowCount(); row++) {
            float[] weights = follower.row(row);
            float[] goal = actor.weights.row(row);
            for (int unit = 0; unit < Network.HIDDEN_UNITS; unit++) {
                weights[unit] += share * (goal[unit] - weights[unit]);
            }
        }
    }

    /** Returns the averaged weights so far, rounded as they are when stored. */
    public Network result() {
        return Network.fromBytes(average.toBytes(), average.rowCount());
    }

    public void saveCheckpoint(Path file) throws IOException {
        checkpoint().write(file, step);
    }

    /** Goes on from a checkpoint, which must be of a run with the same seed and length. */
    public void resume(Path file) throws IOException {
        step = checkpoint().read(file);
    }

    private Checkpoint checkpoint() {
        return new Checkpoint(
                seed,
                steps,
                List.of(
                        actor.weights,
                        actor.firstMoment,
                        actor.secondMoment,
                        critic.weights,
                        critic.firstMoment,
                        critic.secondMoment,
                        trailing,
                        average));
    }
}
