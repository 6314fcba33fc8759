package dev.facedown.skull.bot;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.bot.Learner.Lesson;
import dev.facedown.skull.bot.Learner.Plan;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.NullMarked;

/**
 * Trains the strong bot's network, and best responses to any bot. Training lives in the bots' own package so that it
 * shares their features without those becoming published API. It plays through the engine's public API, on one thread,
 * and a seed fixes every byte of its result.
 */
@NullMarked
public final class Workshop {
    /** Four players come up most, and a table of two boxes, whose games are long, least. */
    private static final int[] PLAYERS = {3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 6, 6};

    private static final int CASUAL_PERCENT = 7;
    private static final int RANDOM_PERCENT = 10;

    private static final Plan SELF_PLAY = new Plan(0.003, 0.011, 0.05f, 4);
    private static final Plan RESPONSE = new Plan(0.0025, 0.006, 0, 10);

    private Workshop() {}

    /** Returns a learner that starts from nothing, and mostly plays itself. */
    public static Learner strongBot(long seed) {
        RandomSource random = RandomSource.seeded(seed);
        Network start = new Network(Network.ROWS);
        for (int row = 0; row < Position.SITUATION_ROWS; row++) {
            for (int unit = 0; unit < Network.WIDTH; unit++) {
                start.rows[row][unit] = (random.nextInt(2001) - 1000) / 10_000f;
            }
        }
        return new Learner(start, SELF_PLAY, () -> lesson(random), random);
    }

    private static Lesson lesson(RandomSource random) {
        int players = random.nextInt(100) < 2 ? 7 + random.nextInt(6) : PLAYERS[random.nextInt(PLAYERS.length)];
        SkullRules rules = SkullRules.builder()
                .maxPlayers(12)
                .lastChance(random.nextInt(6) == 0)
                .ownDiscs(random.nextInt(6) == 0 ? SkullRules.OwnDiscs.UP_TO_BID : SkullRules.OwnDiscs.ALL)
                .winsNeeded(random.nextInt(10) == 0 ? 1 + random.nextInt(5) : 2)
                .build();
        // Self-play alone never meets weak play, so it would not learn to notice it and profit.
        int sparring = random.nextInt(100);
        SortedMap<Seat, Bot<SkullCommand, SkullEvent, SkullView>> opponents = new TreeMap<>();
        for (int seat = 1; seat < players && sparring < CASUAL_PERCENT + RANDOM_PERCENT; seat++) {
            if (random.nextInt(10) > 0) {
                opponents.put(
                        Seat.of(seat), sparring < CASUAL_PERCENT ? SkullBots.casual(random) : SkullBots.random(random));
            }
        }
        return new Lesson(players, rules, opponents);
    }

    /**
     * Returns a learner that plays three frozen copies of one bot under the standard rules. It starts from the strong
     * bot's network, and nothing holds it there.
     */
    public static Learner bestResponse(
            Function<RandomSource, Bot<SkullCommand, SkullEvent, SkullView>> target, long seed) {
        RandomSource random = RandomSource.seeded(seed);
        return new Learner(StrongBot.trained(), RESPONSE, () -> againstThree(target, random), random);
    }

    private static Lesson againstThree(
            Function<RandomSource, Bot<SkullCommand, SkullEvent, SkullView>> target, RandomSource random) {
        SortedMap<Seat, Bot<SkullCommand, SkullEvent, SkullView>> opponents = new TreeMap<>();
        for (int seat = 1; seat < 4; seat++) {
            opponents.put(Seat.of(seat), target.apply(random));
        }
        return new Lesson(4, SkullRules.standard(), opponents);
    }

    /**
     * Returns a maker of bots that always play a network's likeliest move: against frozen bots, mixing gains little.
     *
     * @throws IllegalArgumentException if the data is not a network
     */
    public static Function<RandomSource, Bot<SkullCommand, SkullEvent, SkullView>> greedyBots(byte[] data) {
        Network network = Network.fromBytes(data);
        return random -> new Greedy(new StrongBot(network, random));
    }

    private record Greedy(StrongBot bot) implements Bot<SkullCommand, SkullEvent, SkullView> {
        @Override
        public void observe(SkullEvent event) {
            bot.observe(event);
        }

        @Override
        public Optional<SkullCommand> choose(SkullView view) {
            return Position.needsThought(view)
                    ? Optional.of(view.legalCommands().get(bot.mix(view).likeliest()))
                    : bot.choose(view);
        }
    }
}
