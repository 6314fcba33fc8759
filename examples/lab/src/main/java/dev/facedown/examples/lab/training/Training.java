package dev.facedown.examples.lab.training;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.bot.SkullBots;
import dev.facedown.skull.internal.bot.PolicyNetwork;
import dev.facedown.skull.internal.bot.PositionFeatures;
import dev.facedown.skull.internal.bot.StrongBot;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Sets up the two kinds of training run: self-play for the strong bot's network, and a best response to any bot.
 * Training plays through the engine's public API, on one thread, and a seed fixes every byte of its result.
 */
public final class Training {
    /** Drawn uniformly, so four players come up most. Tables of 7 to 12 play long games, and get only 2%. */
    private static final int[] USUAL_TABLE_SIZES = {
        3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 6, 6
    };

    // The shares of games in which most rivals are casual bots, or random ones.
    private static final int CASUAL_PERCENT = 7;
    private static final int RANDOM_PERCENT = 10;

    private static final Hyperparameters SELF_PLAY = new Hyperparameters(0.003, 0.011, 0.05f, 4);
    private static final Hyperparameters RESPONSE = new Hyperparameters(0.0025, 0.006, 0, 10);

    private Training() {}

    /** Returns a learner that starts from random weights, and mostly plays itself. */
    public static ActorCriticLearner strongBot(long seed) {
        RandomSource random = RandomSource.seeded(seed);
        PolicyNetwork start = new PolicyNetwork(PolicyNetwork.ROWS);
        for (int row = 0; row < PositionFeatures.SITUATION_ROWS; row++) {
            for (int unit = 0; unit < PolicyNetwork.HIDDEN_UNITS; unit++) {
                start.row(row)[unit] = (random.nextInt(2001) - 1000) / 10_000f;
            }
        }
        return new ActorCriticLearner(start, SELF_PLAY, () -> selfPlaySetup(random), random);
    }

    private static GameSetup selfPlaySetup(RandomSource random) {
        int players = random.nextInt(100) < 2
                ? 7 + random.nextInt(6)
                : USUAL_TABLE_SIZES[random.nextInt(USUAL_TABLE_SIZES.length)];
        SkullRules rules = SkullRules.builder()
                .maxPlayers(12)
                .lastChance(random.nextInt(6) == 0)
                .ownDiscs(random.nextInt(6) == 0 ? SkullRules.OwnDiscs.UP_TO_BID : SkullRules.OwnDiscs.ALL)
                .winsNeeded(random.nextInt(10) == 0 ? 1 + random.nextInt(5) : 2)
                .build();
        // Self-play alone never meets weak play, so it would not learn to notice it and profit.
        int opponentRoll = random.nextInt(100);
        SortedMap<Seat, Bot<SkullCommand, SkullEvent, SkullView>> opponents = new TreeMap<>();
        for (int seat = 1; seat < players && opponentRoll < CASUAL_PERCENT + RANDOM_PERCENT; seat++) {
            if (random.nextInt(10) > 0) {
                opponents.put(
                        Seat.of(seat),
                        opponentRoll < CASUAL_PERCENT ? SkullBots.casual(random) : SkullBots.random(random));
            }
        }
        return new GameSetup(players, rules, opponents);
    }

    /**
     * Returns a learner that plays three frozen copies of one bot under the standard rules. It starts from the strong
     * bot's network, with no KL penalty to keep it close.
     */
    public static ActorCriticLearner bestResponse(
            Function<RandomSource, Bot<SkullCommand, SkullEvent, SkullView>> opponent, long seed) {
        RandomSource random = RandomSource.seeded(seed);
        return new ActorCriticLearner(
                StrongBot.trainedNetwork(), RESPONSE, () -> responseSetup(opponent, random), random);
    }

    private static GameSetup responseSetup(
            Function<RandomSource, Bot<SkullCommand, SkullEvent, SkullView>> opponent, RandomSource random) {
        SortedMap<Seat, Bot<SkullCommand, SkullEvent, SkullView>> opponents = new TreeMap<>();
        for (int seat = 1; seat < 4; seat++) {
            opponents.put(Seat.of(seat), opponent.apply(random));
        }
        return new GameSetup(4, SkullRules.standard(), opponents);
    }

    /**
     * Returns a factory of bots that always play a network's most likely move. Against opponents that no longer learn,
     * a mixed strategy gains little.
     *
     * @throws IllegalArgumentException if the data is not a network
     */
    public static Function<RandomSource, Bot<SkullCommand, SkullEvent, SkullView>> greedyBots(byte[] data) {
        PolicyNetwork network = PolicyNetwork.fromBytes(data);
        return random -> new GreedyBot(new StrongBot(network, random));
    }
}
