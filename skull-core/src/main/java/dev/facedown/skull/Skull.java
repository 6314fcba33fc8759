package dev.facedown.skull;

import dev.facedown.skull.internal.json.RulesCodec;
import dev.facedown.skull.internal.narration.EventWording;
import dev.facedown.skull.internal.rules.Rulebook;
import dev.facedown.skull.internal.state.State;
import dev.facedown.skull.internal.type.SkullType;
import dev.facedown.table.GameType;
import dev.facedown.table.Narrator;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.Step;
import dev.facedown.table.Table;
import java.util.Locale;

/**
 * The front door to Skull. Players stack flowers and skulls face down, then bid on how many flowers they can flip.
 *
 * <p>Open a table under some {@link SkullRules}. Each seat looks at its {@link SkullView}, sends one of the
 * {@link SkullCommand}s listed there, and hears of {@link SkullEvent}s:
 *
 * <pre>{@code
 * var table = Skull.table(4, SkullRules.standard()).open();
 * table.subscribe(Seat.of(0), update -> render(update.events(), update.view()));
 * table.submit(Seat.of(0), new SkullCommand.Place(Disc.SKULL));
 * }</pre>
 *
 * <p>{@link SkullCodes} names the rejections, {@link SkullJson} carries all of these over a network, and
 * {@link SkullState} is the same game with no table, for search.
 */
public final class Skull {

    private Skull() {}

    /**
     * Starts setting up a table for a new game.
     *
     * @throws IllegalArgumentException if the rules do not allow this many players, or their starter has no seat
     */
    public static Table.Builder<SkullCommand, SkullEvent, SkullView> table(int players, SkullRules rules) {
        return SkullGame.INSTANCE.table(players, RulesCodec.RULES.write(rules));
    }

    /**
     * Reads a whole save, and starts setting up a table that goes on from it.
     *
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    public static Table.Builder<SkullCommand, SkullEvent, SkullView> restore(String save) {
        return restore(Save.of(save));
    }

    /**
     * Reads a save, perhaps up to an earlier version, and starts setting up a table that goes on from there.
     *
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    public static Table.Builder<SkullCommand, SkullEvent, SkullView> restore(Save save) {
        return SkullGame.INSTANCE.restore(save);
    }

    /**
     * Returns the first state of a game in the pure layer. It draws the starter unless the rules name one.
     *
     * @throws IllegalArgumentException if the rules do not allow this many players, or their starter has no seat
     */
    public static SkullState start(int players, SkullRules rules, RandomSource random) {
        return opening(players, rules, random).state();
    }

    /**
     * Does as {@link #start}, and gives the opening events too. Applied to any first state with the same players and
     * rules, they give this one.
     *
     * @throws IllegalArgumentException if the rules do not allow this many players, or their starter has no seat
     */
    public static Step.Played<SkullState, SkullEvent> opening(int players, SkullRules rules, RandomSource random) {
        return SkullState.played(Rulebook.open(State.setUp(players, rules), random));
    }

    /**
     * Reads a whole save into a state of the pure layer.
     *
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    public static SkullState state(String save) {
        return state(Save.of(save));
    }

    /**
     * Reads a save, perhaps up to an earlier version, into a state of the pure layer.
     *
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    public static SkullState state(Save save) {
        return (SkullState) SkullGame.INSTANCE.state(save);
    }

    /** Returns this game for a host that treats every game alike. Its bots are "random", "casual" and "strong". */
    public static GameType<SkullCommand, SkullEvent, SkullView> type() {
        return SkullType.INSTANCE;
    }

    /** Returns the readers and writers of this game's JSON. */
    public static SkullJson json() {
        return SkullJson.INSTANCE;
    }

    /** Returns a narrator that speaks Japanese or German if the locale does, and English otherwise. */
    public static Narrator<SkullEvent> narrator(Locale language) {
        return EventWording.INSTANCE.narrator(language);
    }
}
