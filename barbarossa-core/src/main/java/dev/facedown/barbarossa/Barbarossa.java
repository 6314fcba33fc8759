package dev.facedown.barbarossa;

import static java.util.Objects.requireNonNull;

import dev.facedown.barbarossa.internal.json.RulesCodec;
import dev.facedown.barbarossa.internal.narration.EventWording;
import dev.facedown.barbarossa.internal.rules.Rulebook;
import dev.facedown.barbarossa.internal.state.State;
import dev.facedown.barbarossa.internal.type.BarbarossaType;
import dev.facedown.table.GameType;
import dev.facedown.table.Narrator;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.Table;
import java.util.Locale;

/**
 * The front door to Barbarossa. Players model things in clay, then work out each other's by asking for letters and
 * putting yes/no questions. A maker scores best with a sculpture that is solved neither first nor last.
 *
 * <p>Open a table under some {@link BarbarossaRules}. Each seat looks at its {@link BarbarossaView}, sends a
 * {@link BarbarossaCommand} that fits one of the {@link Choice}s listed there, and hears of {@link BarbarossaEvent}s:
 *
 * <pre>{@code
 * var table = Barbarossa.table(4, BarbarossaRules.standard()).open();
 * table.subscribe(Seat.of(0), update -> render(update.events(), update.view()));
 * table.submit(Seat.of(0), new BarbarossaCommand.Sculpt("電話", "でんわ", List.of("phone"), "models/17.glb"));
 * }</pre>
 *
 * <p>A view is a player's notebook. Each {@link Sculpture} has its public {@link Question}s, {@link Clue}s and
 * {@link Attempt}s, and only its maker has its {@link Riddle}. {@link Letters} spells readings and compares guesses as
 * the engine does.
 *
 * <p>{@link BarbarossaCodes} names the rejections, {@link BarbarossaJson} carries all of these over a network, and
 * {@link BarbarossaState} is the same game with no table, for search.
 */
public final class Barbarossa {

    private Barbarossa() {}

    /**
     * Starts setting up a table for a new game.
     *
     * @throws IllegalArgumentException unless there are 3 to 6 players
     */
    public static Table.Builder<BarbarossaCommand, BarbarossaEvent, BarbarossaView> table(
            int players, BarbarossaRules rules) {
        return BarbarossaGame.INSTANCE.table(players, RulesCodec.RULES.write(rules));
    }

    /**
     * Reads a whole save, and starts setting up a table that goes on from it.
     *
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    public static Table.Builder<BarbarossaCommand, BarbarossaEvent, BarbarossaView> restore(String save) {
        return restore(Save.of(save));
    }

    /**
     * Reads a save, perhaps up to an earlier version, and starts setting up a table that goes on from there.
     *
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    public static Table.Builder<BarbarossaCommand, BarbarossaEvent, BarbarossaView> restore(Save save) {
        return BarbarossaGame.INSTANCE.restore(save);
    }

    /**
     * Returns the first state of a game in the pure layer. It draws nothing: the first to finish sculpting starts.
     *
     * @throws IllegalArgumentException unless there are 3 to 6 players
     */
    public static BarbarossaState start(int players, BarbarossaRules rules, RandomSource random) {
        return opening(players, rules, random).state();
    }

    /**
     * Does as {@link #start}, and gives the opening events too. Applied to any first state with the same players and
     * rules, they give this one.
     *
     * @throws IllegalArgumentException unless there are 3 to 6 players
     */
    public static Step.Played<BarbarossaState, BarbarossaEvent> opening(
            int players, BarbarossaRules rules, RandomSource random) {
        return BarbarossaState.played(Rulebook.open(State.setUp(players, rules), random));
    }

    /**
     * Reads a whole save into a state of the pure layer.
     *
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    public static BarbarossaState state(String save) {
        return state(Save.of(save));
    }

    /**
     * Reads a save into a state of the pure layer.
     *
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    public static BarbarossaState state(Save save) {
        return (BarbarossaState) BarbarossaGame.INSTANCE.state(save);
    }

    /**
     * Returns the same game without one player's text. Their questions, guesses, topics and readings become
     * {@code […]}, and their shapes and synonyms go. So that no view spells an erased topic, the letters given from it
     * become {@code […]} too, as do others' guesses at it, unless they were judged wrong.
     *
     * <p>Versions, ids, scores and the outcome stay, and a live game can go on. If anything changes, the save gains one
     * version, whose update is marked as {@linkplain dev.facedown.table.Update#erased erased}. In a store, insert that
     * line and rewrite the others in one transaction. Then give all the lines to {@link Table#catchUp}. Of a save
     * {@linkplain Save#withVersion up to a version}, later lines are dropped.
     *
     * @throws IllegalStateException if the game is not over, and the player has a sculpture on the stage or a guess
     *     that waits for its verdict; once they have resigned, they have neither
     * @throws IllegalArgumentException if the game has no such seat
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    public static Save erase(Save save, Seat seat) {
        requireNonNull(seat, "seat");
        return BarbarossaGame.INSTANCE.erase(save, erasure -> erasure.addSeat(seat));
    }

    /**
     * Does as {@link #erase}, for the one question, guess or sculpture of a version: that of the update with its
     * {@link BarbarossaEvent.QuestionAsked}, {@link BarbarossaEvent.GuessMade} or
     * {@link BarbarossaEvent.SculptureMade}.
     *
     * @throws IllegalStateException if the game is not over, and it is a sculpture on the stage or a guess that waits
     *     for its verdict
     * @throws IllegalArgumentException if the save has no such version, or nobody wrote anything in it
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    public static Save eraseVersion(Save save, long version) {
        return BarbarossaGame.INSTANCE.erase(save, erasure -> erasure.addVersion(version));
    }

    /**
     * Does as {@link #erase}, for only the shape of the sculpture with this {@linkplain Sculpture#number() number}. No
     * rule reads a shape, so the sculpture may be on the stage.
     *
     * @throws IllegalArgumentException if the game has no such sculpture
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    public static Save eraseShape(Save save, int sculpture) {
        return BarbarossaGame.INSTANCE.erase(save, erasure -> erasure.addShape(sculpture));
    }

    /** Returns this game for a host that treats every game alike. Its bots are "random" and "casual". */
    public static GameType<BarbarossaCommand, BarbarossaEvent, BarbarossaView> type() {
        return BarbarossaType.INSTANCE;
    }

    /** Returns the readers and writers of this game's JSON. */
    public static BarbarossaJson json() {
        return BarbarossaJson.INSTANCE;
    }

    /**
     * Returns a narrator that speaks Japanese or German if the locale does, and English otherwise. It counts sculptures
     * from 1, as it does players, so the sculpture numbered 0 is "sculpture 1".
     */
    public static Narrator<BarbarossaEvent> narrator(Locale language) {
        return EventWording.INSTANCE.narrator(language);
    }
}
