package dev.facedown.examples.lab.training;

import dev.facedown.examples.lab.sparring.Population;
import dev.facedown.examples.lab.training.Hyperparameters.Decay;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.HabitFeatures;
import dev.facedown.skull.internal.bot.Habits;
import dev.facedown.skull.internal.bot.Network;
import dev.facedown.skull.internal.bot.Position;
import dev.facedown.skull.internal.bot.PositionFeatures;
import dev.facedown.skull.internal.bot.StrongPolicy;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.util.function.Function;
import java.util.stream.Stream;

/** Sets up the three kinds of run: one for each of the strong bot's two networks, and a best response to any bot. */
public final class Training {
    /** With less reward for entropy at the end, the policy grows too sharp to mix its bluffs. */
    private static final Hyperparameters SELF_PLAY =
            new Hyperparameters(new Decay(0.001, 0.00004), new Decay(0.02, 0.006), 0.1f, 2, 24);

    /** Opponents that do not learn cause no cycles, so nothing holds the learner back. */
    private static final Hyperparameters AGAINST_OTHERS =
            new Hyperparameters(new Decay(0.0015, 0.0002), new Decay(0.012, 0.003), 0, 2, 64);

    /** A best response is for the standard rules at a table of four. */
    private static final int RESPONSE_PLAYERS = 4;

    private Training() {}

    /** Returns a learner of the sound network, which starts from random weights and plays only itself. */
    public static ActorCriticLearner sound(int games, long seed) {
        RandomSource random = RandomSource.seeded(seed);
        Network actor = untrained(PositionFeatures.ROWS, random);
        return new ActorCriticLearner(actor, criticOf(actor, random), SELF_PLAY, GameSetup::draw, games, seed);
    }

    /** Returns a learner of the adaptive network, which meets new rivals from the {@link Population} in every game. */
    public static ActorCriticLearner adaptive(Network sound, int games, long seed) {
        return againstOthers(sound, random -> sparring(sound, random), games, seed);
    }

    private static GameSetup sparring(Network sound, RandomSource random) {
        GameSetup table = GameSetup.draw(random);
        Population population = new Population(sound, table.players(), table.rules(), random);
        return new GameSetup(table.players(), table.rules(), population.drawRivals());
    }

    /** Returns a learner that plays three frozen copies of one bot. */
    public static ActorCriticLearner bestResponse(
            Function<RandomSource, Bot<SkullCommand, SkullEvent, SkullView>> opponent, int games, long seed) {
        Function<RandomSource, GameSetup> setups = random -> new GameSetup(
                RESPONSE_PLAYERS,
                SkullRules.standard(),
                Stream.generate(() -> opponent.apply(random))
                        .limit(RESPONSE_PLAYERS - 1)
                        .toList());
        return againstOthers(StrongPolicy.trained().sound(), setups, games, seed);
    }

    /**
     * Returns a factory of bots that play a best response's most likely move. Against opponents that no longer learn, a
     * mixed strategy gains little.
     *
     * @throws IllegalArgumentException if the data is not a best response
     */
    public static Function<RandomSource, Bot<SkullCommand, SkullEvent, SkullView>> responders(byte[] data) {
        Network network = Network.fromBytes(data, HabitFeatures.ROWS);
        return random -> new GreedyBot(
                network, new Position(RESPONSE_PLAYERS, SkullRules.standard()), new Habits(RESPONSE_PLAYERS));
    }

    /** The actor starts as the sound network, with rows of zeros for the habits. */
    private static ActorCriticLearner againstOthers(
            Network sound, Function<RandomSource, GameSetup> setups, int games, long seed) {
        Network actor = copyOf(sound, HabitFeatures.ROWS);
        Network critic = criticOf(actor, RandomSource.seeded(seed));
        return new ActorCriticLearner(actor, critic, AGAINST_OTHERS, setups, games, seed);
    }

    private static Network copyOf(Network network, int rows) {
        Network copy = new Network(rows);
        for (int row = 0; row < network.rowCount(); row++) {
            System.arraycopy(network.row(row), 0, copy.row(row), 0, Network.HIDDEN_UNITS);
        }
        return copy;
    }

    private static Network criticOf(Network actor, RandomSource random) {
        return untrained(actor.rowCount() + CriticFeatures.ROWS, random);
    }

    /** The outputs' rows are zero, so that all begin equally likely. */
    private static Network untrained(int rows, RandomSource random) {
        Network network = new Network(rows);
        for (int row = PositionFeatures.MOVE_ROWS; row < rows; row++) {
            for (int unit = 0; unit < Network.HIDDEN_UNITS; unit++) {
                network.row(row)[unit] = (random.nextInt(2001) - 1000) / 8000f;
            }
        }
        return network;
    }
}
