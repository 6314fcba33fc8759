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
 * The entry point for creating and restoring games of Skull. In Skull, players stack flowers and skulls face down, and
 * then bid on how many flowers they can flip without finding a skull.
 *
 * <p>To run a game, open a {@link Table} with some {@link SkullRules}. Each player has a {@link SkullView}, which lists
 * the {@link SkullCommand}s that the player may send. After each move, a listener receives the move's
 * {@link SkullEvent}s and the new view:
 *
 * <pre>{@code
 * var table = Skull.table(4, SkullRules.standard()).open();
 * table.subscribe(Seat.of(0), update -> render(update.events(), update.view()));
 * table.submit(Seat.of(0), new SkullCommand.Place(Disc.SKULL));
 * }</pre>
 *
 * <p>{@link SkullCodes} lists the reasons why a command can be rejected. {@link SkullJson} converts commands, events
 * and views to and from JSON. For search or simulation, {@link #start} returns a {@link SkullState}, which needs no
 * table.
 */
public final class Skull {

    private Skull() {}

    /**
     * Returns a builder for a table with a new game. Call {@code open()} on the builder to start the game.
     *
     * @throws IllegalArgumentException if the rules do not allow this number of players, or name a starter whose seat
     *     does not exist
     */
    public static Table.Builder<SkullCommand, SkullEvent, SkullView> table(int players, SkullRules rules) {
        return SkullGame.INSTANCE.table(players, RulesCodec.RULES.write(rules));
    }

    /**
     * Returns a builder for a table that continues a saved game from its last version.
     *
     * @param save the text that {@link Table#save()} returned
     * @throws SaveException if the save is damaged, belongs to another game or has a newer format
     */
    public static Table.Builder<SkullCommand, SkullEvent, SkullView> restore(String save) {
        return restore(Save.of(save));
    }

    /**
     * Returns a builder for a table that continues a saved game. To continue from an earlier version, use
     * {@link Save#withVersion}.
     *
     * @throws SaveException if the save is damaged, belongs to another game or has a newer format
     */
    public static Table.Builder<SkullCommand, SkullEvent, SkullView> restore(Save save) {
        return SkullGame.INSTANCE.restore(save);
    }

    /**
     * Returns the first state of a new game, for use without a table. The starter is drawn from the random source,
     * unless the rules name a starter.
     *
     * @throws IllegalArgumentException if the rules do not allow this number of players, or name a starter whose seat
     *     does not exist
     */
    public static SkullState start(int players, SkullRules rules, RandomSource random) {
        return opening(players, rules, random).state();
    }

    /**
     * Returns the same state as {@link #start}, together with the game's opening events. To rebuild the state, apply
     * these events to any first state that has the same number of players and the same rules.
     *
     * @throws IllegalArgumentException if the rules do not allow this number of players, or name a starter whose seat
     *     does not exist
     */
    public static Step.Played<SkullState, SkullEvent> opening(int players, SkullRules rules, RandomSource random) {
        return SkullState.played(Rulebook.open(State.setUp(players, rules), random));
    }

    /**
     * Returns the state of a saved game at its last version, for use without a table.
     *
     * @throws SaveException if the save is damaged, belongs to another game or has a newer format
     */
    public static SkullState state(String save) {
        return state(Save.of(save));
    }

    /**
     * Returns the state of a saved game, for use without a table. To get the state at an earlier version, use
     * {@link Save#withVersion}.
     *
     * @throws SaveException if the save is damaged, belongs to another game or has a newer format
     */
    public static SkullState state(Save save) {
        return (SkullState) SkullGame.INSTANCE.state(save);
    }

    /**
     * Returns Skull as a {@link GameType}, for code that handles every game in the same way. The type's bots are named
     * {@code "random"}, {@code "casual"} and {@code "strong"}.
     */
    public static GameType<SkullCommand, SkullEvent, SkullView> type() {
        return SkullType.INSTANCE;
    }

    /** Returns the object that reads and writes Skull's JSON. */
    public static SkullJson json() {
        return SkullJson.INSTANCE;
    }

    /**
     * Returns a narrator, which turns events and rejections into sentences. English, Japanese and German are built in.
     * For a language that has no translation, the narrator uses English.
     *
     * @throws IllegalArgumentException if the locale's language is not a language code, as with
     *     {@code new Locale("de_DE")}
     */
    public static Narrator<SkullEvent> narrator(Locale language) {
        return EventWording.INSTANCE.narrator(language);
    }
}
