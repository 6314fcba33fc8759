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
 * The entry point for creating and restoring games of Barbarossa. In Barbarossa, players model things in clay, and then
 * work out what the others made by asking for letters and asking yes/no questions. A maker scores best with a sculpture
 * that is solved in the middle of the game.
 *
 * <p>To run a game, open a {@link Table} with some {@link BarbarossaRules}. Each player has a {@link BarbarossaView},
 * which lists the player's {@link Choice}s. The player sends a {@link BarbarossaCommand} that fits one of the choices.
 * After each move, a listener receives the move's {@link BarbarossaEvent}s and the new view:
 *
 * <pre>{@code
 * var table = Barbarossa.table(4, BarbarossaRules.standard()).open();
 * table.subscribe(Seat.of(0), update -> render(update.events(), update.view()));
 * table.submit(Seat.of(0), new BarbarossaCommand.Sculpt("電話", "でんわ", List.of("phone"), "models/17.glb"));
 * }</pre>
 *
 * <p>{@link BarbarossaCodes} lists the reasons why a command can be rejected. {@link BarbarossaJson} converts commands,
 * events and views to and from JSON. For search or simulation, {@link #start} returns a {@link BarbarossaState}, which
 * needs no table.
 *
 * <h2>The game's terms</h2>
 *
 * <ul>
 *   <li>A sculpture's <b>maker</b> is the player who made it. Its <b>topic</b> is the thing that it represents. Its
 *       <b>reading</b> is the spelling from which letters are given. Its <b>shape</b> is what everyone sees.
 *   <li>Each right guess puts a <b>peg</b> in the sculpture, and scores for the guesser and the maker.
 *   <li>A sculpture is <b>on the stage</b>, which means in play, until it has two pegs or its maker resigns.
 *   <li>A player's <b>targets</b> are the other players' sculptures on the stage that the player has not solved.
 *   <li>A player who stops on the question tile asks questions in <b>step 1</b>. In <b>step 2</b>, the player asks more
 *       questions or makes one guess. A "no" ends either step.
 *   <li>A <b>curse</b> interrupts another player's turn, and costs a curse stone. The interrupted turn is <b>frozen</b>
 *       until the curse ends.
 *   <li>A question or a guess <b>lapses</b> if it can no longer get a reply, for example because the maker resigned.
 *   <li>In the <b>settlement</b> at the end of the game, makers lose points for sculptures that are still on the stage.
 * </ul>
 *
 * <p>Seats and sculptures are numbered from 0. Tiles, letter positions and pegs are numbered from 1.
 */
public final class Barbarossa {

    private Barbarossa() {}

    /**
     * Returns a builder for a table with a new game. Call {@code open()} on the builder to start the game.
     *
     * @throws IllegalArgumentException if the number of players is not from 3 to 6
     */
    public static Table.Builder<BarbarossaCommand, BarbarossaEvent, BarbarossaView> table(
            int players, BarbarossaRules rules) {
        return BarbarossaGame.INSTANCE.table(players, RulesCodec.RULES.write(rules));
    }

    /**
     * Returns a builder for a table that continues a saved game from its last version.
     *
     * @param save the text that {@link Table#save()} returned
     * @throws SaveException if the save is damaged, belongs to another game or has a newer format
     */
    public static Table.Builder<BarbarossaCommand, BarbarossaEvent, BarbarossaView> restore(String save) {
        return restore(Save.of(save));
    }

    /**
     * Returns a builder for a table that continues a saved game. To continue from an earlier version, use
     * {@link Save#withVersion}.
     *
     * @throws SaveException if the save is damaged, belongs to another game or has a newer format
     */
    public static Table.Builder<BarbarossaCommand, BarbarossaEvent, BarbarossaView> restore(Save save) {
        return BarbarossaGame.INSTANCE.restore(save);
    }

    /**
     * Returns the first state of a new game, for use without a table. Nothing is drawn from the random source, because
     * the first player to finish sculpting takes the first turn.
     *
     * @throws IllegalArgumentException if the number of players is not from 3 to 6
     */
    public static BarbarossaState start(int players, BarbarossaRules rules, RandomSource random) {
        return opening(players, rules, random).state();
    }

    /**
     * Returns the same state as {@link #start}, together with the game's opening events. To rebuild the state, apply
     * these events to any first state that has the same number of players and the same rules.
     *
     * @throws IllegalArgumentException if the number of players is not from 3 to 6
     */
    public static Step.Played<BarbarossaState, BarbarossaEvent> opening(
            int players, BarbarossaRules rules, RandomSource random) {
        return BarbarossaState.played(Rulebook.open(State.setUp(players, rules), random));
    }

    /**
     * Returns the state of a saved game at its last version, for use without a table.
     *
     * @throws SaveException if the save is damaged, belongs to another game or has a newer format
     */
    public static BarbarossaState state(String save) {
        return state(Save.of(save));
    }

    /**
     * Returns the state of a saved game, for use without a table. To get the state at an earlier version, use
     * {@link Save#withVersion}.
     *
     * @throws SaveException if the save is damaged, belongs to another game or has a newer format
     */
    public static BarbarossaState state(Save save) {
        return (BarbarossaState) BarbarossaGame.INSTANCE.state(save);
    }

    /**
     * Returns a save of the same game with all of one player's text erased. Use it for moderation, or when a player
     * asks you to delete their data. To erase less, use {@link #eraseVersion} or {@link #eraseShape}.
     *
     * <h4>What is erased</h4>
     *
     * <p>The text is erased at every version of the game:
     *
     * <ul>
     *   <li>The player's questions, guesses, topics and readings become {@code […]}, which matches nothing.
     *   <li>The player's shapes and synonyms are removed.
     *   <li>Each letter that was given from an erased reading becomes {@code […]}. So does each answer that the reading
     *       had no letter at a position, so the reading's length is erased too.
     *   <li>Another player's guess at an erased topic becomes {@code […]} if the guess was right or lapsed, because
     *       such a guess may spell the topic.
     * </ul>
     *
     * <h4>What stays</h4>
     *
     * <p><b>Other players' questions and wrong guesses stay</b>, even if they quote the topic or differ from it only by
     * an accent. Erase those with {@link #eraseVersion}. Request ids also stay, so do not derive an id from a player's
     * text. The save keeps no digest of the erased text.
     *
     * <p>Versions, random draws, the seats that raced to curse, answers, verdicts, scores and the outcome stay. A game
     * in progress can continue, and an erased game still passes {@linkplain GameType#audit an audit}.
     *
     * <p>The choices in past views stay too, with one exception. After an erasure, old views offer the maker both
     * verdicts on an erased guess, even if the guess matched.
     *
     * <h4>Applying the erased save</h4>
     *
     * <p>This method changes no table and no store. For a match on a host, call it inside
     * {@link dev.facedown.table.host.Match#rewrite}. With a store of your own, first insert the new last line and
     * rewrite the other lines, all in one transaction. Then pass all the lines to {@link Table#catchUp}.
     *
     * <p>If anything is erased, the save gains one version, whose update is marked as
     * {@linkplain dev.facedown.table.Update#erased erased}. Erasing the same text again changes nothing. A call takes
     * about as long as restoring the game four times.
     *
     * <p>A retry of an erased command is rejected as {@link dev.facedown.table.Rejection#ID_REUSED}, and is not played
     * again. A retry of any other command is still recognised as a repeat.
     *
     * <p>If the given save is limited {@linkplain Save#withVersion to a version}, the result drops all later lines. If
     * you rewind an erased save to a version at which an erased topic was on the stage, no guess matches that topic.
     *
     * <h4>Refusals</h4>
     *
     * <p>A game in progress needs the topic of each sculpture on the stage, to give letters and to judge guesses. To
     * erase such a topic, first submit {@link BarbarossaCommand.Resign} for its maker, or wait for the sculpture's
     * second peg or for the end of the game. To erase a guess that is waiting for its verdict, first let the maker
     * judge it, or time the maker out. A question that is waiting for its answer can be erased. No exception message
     * shows a player's text.
     *
     * @throws IllegalStateException if the game is not over, and the player has a sculpture on the stage or a guess
     *     that is waiting for its verdict. A player who has resigned has neither.
     * @throws IllegalArgumentException if the game has no such seat
     * @throws SaveException if the save is damaged, belongs to another game or has a newer format. For a
     *     {@linkplain SaveException#TORN torn} save, use {@link Save#withVersion} to stop at the last complete version.
     */
    public static Save erase(Save save, Seat seat) {
        requireNonNull(seat, "seat");
        return BarbarossaGame.INSTANCE.erase(save, erasure -> erasure.addSeat(seat));
    }

    /**
     * Returns a save of the same game with one question, guess or sculpture erased. {@link #erase} describes what
     * replaces the text, and how to apply the erased save.
     *
     * <p>A view does not say which version a text belongs to. Keep {@code update.version()} with each text that you
     * show, or search the game's updates for the text. To find a guess or a topic, search the maker's updates. To erase
     * a letter or a revealed topic, give the version in which the sculpture was made.
     *
     * @param version the version of the update that has the {@link BarbarossaEvent.QuestionAsked},
     *     {@link BarbarossaEvent.GuessMade} or {@link BarbarossaEvent.SculptureMade}
     * @throws IllegalStateException if the game is not over, and the version has a sculpture that is still on the stage
     *     or a guess that is waiting for its verdict
     * @throws IllegalArgumentException if the save has no such version, or if no player wrote anything in that version
     * @throws SaveException if the save is damaged, belongs to another game or has a newer format
     */
    public static Save eraseVersion(Save save, long version) {
        return BarbarossaGame.INSTANCE.erase(save, erasure -> erasure.addVersion(version));
    }

    /**
     * Returns a save of the same game with one sculpture's shape removed. No rule depends on a shape, so the sculpture
     * may still be on the stage. {@link #erase} describes how to apply the erased save.
     *
     * @param sculpture the sculpture's {@linkplain Sculpture#number() number}
     * @throws IllegalArgumentException if the game has no such sculpture
     * @throws SaveException if the save is damaged, belongs to another game or has a newer format
     */
    public static Save eraseShape(Save save, int sculpture) {
        return BarbarossaGame.INSTANCE.erase(save, erasure -> erasure.addShape(sculpture));
    }

    /**
     * Returns Barbarossa as a {@link GameType}, for code that handles every game in the same way. The type's bots are
     * named {@code "random"} and {@code "casual"}. The type's button for a sculpture asks for a topic, a shape and, if
     * needed, a reading. It asks for no synonyms.
     */
    public static GameType<BarbarossaCommand, BarbarossaEvent, BarbarossaView> type() {
        return BarbarossaType.INSTANCE;
    }

    /** Returns the object that reads and writes Barbarossa's JSON. */
    public static BarbarossaJson json() {
        return BarbarossaJson.INSTANCE;
    }

    /**
     * Returns a narrator, which turns events and rejections into sentences. English, Japanese and German are built in.
     * For a language that has no translation, the narrator uses English.
     *
     * <p>The narrator counts sculptures and players from 1. It calls sculpture 0 "sculpture 1", and seat 0 "Player 1".
     *
     * @throws IllegalArgumentException if the locale's language is not a language code, as with
     *     {@code new Locale("de_DE")}
     */
    public static Narrator<BarbarossaEvent> narrator(Locale language) {
        return EventWording.INSTANCE.narrator(language);
    }
}
