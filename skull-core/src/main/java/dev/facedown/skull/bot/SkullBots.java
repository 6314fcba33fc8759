package dev.facedown.skull.bot;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.CasualBot;
import dev.facedown.skull.internal.bot.GameMemory;
import dev.facedown.skull.internal.bot.MoveDistribution;
import dev.facedown.skull.internal.bot.RandomBot;
import dev.facedown.skull.internal.bot.SeenGame;
import dev.facedown.skull.internal.bot.StrongBot;
import dev.facedown.skull.internal.bot.StrongPolicy;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Replay;
import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Factory methods for Skull's computer opponents, and move advice from the strongest of them.
 *
 * <p>A bot plays one seat of one game, under any rules and with any number of players. It receives only what its seat
 * may see, and the table checks its commands like any other player's:
 *
 * <pre>{@code
 * table.seat(Seat.of(1), SkullBots.casual(RandomSource.secure()));
 * }</pre>
 *
 * <p>A bot draws random numbers only from the source that you give it. Do not give a bot the table's source. A bot's
 * exact choices may change between releases.
 */
public final class SkullBots {

    private SkullBots() {}

    /** Returns a bot that chooses uniformly at random among its legal commands. */
    public static Bot<SkullCommand, SkullEvent, SkullView> random(RandomSource random) {
        return new RandomBot(RandomSource.checked(random));
    }

    /** Returns a bot that plays by rules of thumb. It sets traps, trusts bidders, and remembers who has bluffed. */
    public static Bot<SkullCommand, SkullEvent, SkullView> casual(RandomSource random) {
        return new CasualBot(RandomSource.checked(random));
    }

    /**
     * Returns a bot that plays a mixed strategy learned by self-play. The bot bluffs often enough to be hard to read.
     * It exploits its rivals' habits only when their moves show that they play loosely.
     *
     * <p>A decision typically takes microseconds. The same random draws and the same events give the same choices on
     * every JDK. The first call of this method loads the bot's data from the jar.
     */
    public static Bot<SkullCommand, SkullEvent, SkullView> strong(RandomSource random) {
        return new StrongBot(StrongPolicy.trained(), RandomSource.checked(random));
    }

    /**
     * Returns, for each legal command, the probability that the {@link #strong} bot would send that command. Use it for
     * a hint or a review.
     *
     * <p>The advice reveals no secret, because it depends only on the view and the events. If the events include the
     * faces of other players' hidden discs, those faces are ignored. All blind picks are equally likely, and so are all
     * the starters that could be named. The probabilities may change between releases.
     *
     * <p>Repeated calls for the same game are cheap, because of the cache that {@link SkullSampler#sample} describes.
     *
     * @param seen every event from the start of the game up to the view, in order and with no gap
     * @return an unmodifiable map in the order of {@link SkullView#legalCommands}. It is empty if no command is legal.
     *     Otherwise the probabilities sum to 1, to within a millionth.
     * @throws IllegalArgumentException if the events do not lead to the view
     * @see SkullEstimate
     */
    public static Map<SkullCommand, Double> advice(SkullView view, List<? extends SkullEvent> seen) {
        return SeenGame.ask(view, seen, game -> advice(view, game.memory()));
    }

    /**
     * Returns the {@link #advice} that a seat would have had before each of its commands in a finished game. Each piece
     * of advice uses only what the seat knew at the time. Time-outs and resignations are left out. The call takes time
     * linear in the length of the game.
     *
     * @return an unmodifiable map in ascending order of its keys. Each key is the version that one of the seat's
     *     commands produced.
     * @throws IllegalArgumentException if the game has no such seat
     */
    public static Map<Long, Map<SkullCommand, Double>> review(
            Replay<SkullCommand, SkullEvent, SkullView> replay, Seat seat) {
        Map<Long, Map<SkullCommand, Double>> review = new LinkedHashMap<>();
        Update<SkullEvent, SkullView> before = replay.update(seat, 0);
        GameMemory memory = GameMemory.of(
                before.view(), before.events(), StrongPolicy.trained().sound());
        for (long version = 1; version <= replay.lastVersion(); version++) {
            Update<SkullEvent, SkullView> after = replay.update(seat, version);
            if (after.actor().equals(Optional.of(seat))
                    && replay.command(version)
                            .filter(before.view().legalCommands()::contains)
                            .isPresent()) {
                review.put(version, advice(before.view(), memory));
            }
            memory.follow(after.events());
            before = after;
        }
        return Collections.unmodifiableMap(review);
    }

    private static Map<SkullCommand, Double> advice(SkullView view, GameMemory memory) {
        MoveDistribution chances = StrongPolicy.trained().chances(view, memory);
        Map<SkullCommand, Double> advice = new LinkedHashMap<>();
        for (SkullCommand command : view.legalCommands()) {
            advice.put(command, (double) chances.probability(advice.size()));
        }
        return Collections.unmodifiableMap(advice);
    }
}
