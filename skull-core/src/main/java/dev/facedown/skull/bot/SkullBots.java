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
 * Makes bots, each for one seat of one game, under any rules. A bot draws only from the source given here, which should
 * not be the table's. Its exact choices may change between releases.
 *
 * <p>A bot is shown only what its seat sees, and its commands are checked like anyone's:
 *
 * <pre>{@code
 * table.seat(Seat.of(1), SkullBots.casual(RandomSource.secure()));
 * }</pre>
 */
public final class SkullBots {

    private SkullBots() {}

    /** Returns a bot that plays any legal command, each as likely as the next. */
    public static Bot<SkullCommand, SkullEvent, SkullView> random(RandomSource random) {
        return new RandomBot(RandomSource.checked(random));
    }

    /** Returns a bot that plays by rules of thumb: it sets traps, trusts bidders, and remembers who has bluffed. */
    public static Bot<SkullCommand, SkullEvent, SkullView> casual(RandomSource random) {
        return new CasualBot(RandomSource.checked(random));
    }

    /**
     * Returns a bot that plays a learned mixed strategy. It bluffs often enough to be hard to read, and leans on the
     * rivals' habits only as their moves show that they play loosely. It decides in microseconds, and the same draws
     * and events give the same choices on every JDK. The first call loads its data from this jar.
     */
    public static Bot<SkullCommand, SkullEvent, SkullView> strong(RandomSource random) {
        return new StrongBot(StrongPolicy.trained(), RandomSource.checked(random));
    }

    /**
     * Returns the chance that the {@link #strong} bot would send each legal command, for a hint or a review. It follows
     * from the view and the events alone, and ignores the faces of others' hidden discs if the events have them, so it
     * gives no secret away. Blind picks are all equally likely, as are the starters that could be named. Like
     * {@link SkullSampler#sample}, it replays only the events that are new since this thread's last call for the viewer.
     * The figures may change between releases.
     *
     * @param seen every event from the opening up to that view, in order
     * @return an unmodifiable map in the order of {@link SkullView#legalCommands}, which is empty if there are none,
     *     and whose chances otherwise sum to 1, to within a millionth
     * @throws IllegalArgumentException if the events do not lead to the view
     * @see SkullEstimate
     */
    public static Map<SkullCommand, Double> advice(SkullView view, List<? extends SkullEvent> seen) {
        return SeenGame.ask(view, seen, game -> advice(view, game.memory()));
    }

    /**
     * Returns the {@link #advice} that a seat would have had before each of its commands in a finished game, in time
     * linear in the game's length. It uses only what the seat knew then. Time-outs and resigning are left out.
     *
     * @return an unmodifiable map whose keys are the versions that the seat's commands made, ascending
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
