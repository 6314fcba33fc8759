package dev.facedown.table;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.ServiceLoader;

/**
 * A kind of game, such as Skull, behind an interface that is the same for every game. With a game type, a platform can
 * list, configure, open and show a game without depending on that game's classes. A game type is immutable.
 *
 * <pre>{@code
 * GameType<?, ?, ?> type = GameType.named("skull");
 * var table = type.table(4, "{\"lastChance\":true}").open();
 * var again = GameType.named(Save.of(text).game()).restore(text).open();
 * }</pre>
 *
 * <p>Each game's jar provides its type to {@link ServiceLoader}, on the class path and on the module path. Each game's
 * entry point also returns the type, as in {@code Skull.type()}. To add a game of your own, extend
 * {@link dev.facedown.table.game.AbstractGameType}.
 *
 * <p>Several methods take rules as a JSON object of options. An absent option has its default value, so {@code {}} is
 * the standard game.
 *
 * <p>Several methods return a {@link Message}. Turn a message into text with {@link Narrator#say}.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface GameType<C, E, V> {

    /**
     * Returns the installed games, sorted by name. This method searches this library's class loader and the thread's
     * context class loader, and caches what it finds in each.
     *
     * <p>If you merge several jars into one, merge their {@code META-INF/services} files too.
     *
     * @throws IllegalStateException if one class loader has two games with the same name
     */
    static List<GameType<?, ?, ?>> all() {
        return InstalledGames.all();
    }

    /**
     * Returns the {@linkplain #all installed game} that has this {@link #name}.
     *
     * @throws IllegalArgumentException if there is no such game. The message lists the installed games.
     */
    static GameType<?, ?, ?> named(String name) {
        requireNonNull(name, "name");
        List<String> others = new ArrayList<>();
        for (GameType<?, ?, ?> type : all()) {
            if (type.name().equals(name)) {
                return type;
            }
            others.add(type.name());
        }
        throw new IllegalArgumentException("the game must be one of " + others);
    }

    /**
     * Returns the name that identifies this game in code and in saves, such as {@code "skull"}. The name never changes.
     */
    String name();

    /** Returns the game's name as it is shown to people, such as "Skull". */
    Message title();

    /**
     * Explains the game to players, with one message for each paragraph. The text uses the numbers and options of the
     * given rules.
     *
     * @throws JsonException if the rules are invalid, as in {@link #completeRules}
     */
    List<Message> howToPlay(String rules);

    /** Returns the smallest number of players that the game allows. */
    int minPlayers();

    /** Returns the largest number of players that the standard rules allow. */
    int maxPlayers();

    /**
     * Returns the largest number of players that the given rules allow.
     *
     * @throws JsonException if the rules are invalid, as in {@link #completeRules}
     */
    int maxPlayersUnder(String rules);

    /**
     * Describes the game's options as a JSON Schema (draft 2020-12), from which you can draw a form.
     *
     * <p>Each option has a type, a range, a title and a description. The texts are in the given language if the game
     * has that language, and otherwise in English.
     *
     * <ul>
     *   <li>An option has a {@code default}, unless the option is absent by default.
     *   <li>A choice of words has an {@code enum}, and a title for each word under {@code oneOf}.
     *   <li>An option that names a seat refers to {@code #/$defs/Seat}.
     * </ul>
     *
     * <p>A limit that ties several options together appears only in the descriptions. So check a completed form with
     * {@link #completeRules}.
     */
    String rulesSchema(Locale language);

    /**
     * Returns the {@link #rulesSchema} with its titles and descriptions taken from a narrator. Use this method for a
     * language or a wording that you added with {@link Narrator#withMessages}.
     */
    String rulesSchemaWordedBy(Narrator<E> narrator);

    /** Returns the commonly played sets of rules as JSON, by name. The first is {@code "standard"}. */
    Map<String, String> presets();

    /**
     * Validates rules, and returns them with the defaults filled in.
     *
     * @throws JsonException if the text is malformed or longer than 64 KiB, or if an option is unknown or out of range.
     *     The exception's path names the option, such as {@code $.winsNeeded}.
     */
    String completeRules(String rules);

    /**
     * Returns a builder for a table with a new game.
     *
     * @throws JsonException if the rules are invalid, as in {@link #completeRules}, or if an option names a seat that
     *     the table does not have
     * @throws IllegalArgumentException if the rules do not allow this many players
     */
    Table.Builder<C, E, V> table(int players, String rules);

    /**
     * Reads the text from {@link Table#save}, and returns a builder for a table that continues the game.
     *
     * @throws SaveException if the save is damaged, is of another game, or has a newer format
     */
    default Table.Builder<C, E, V> restore(String save) {
        return restore(Save.of(save));
    }

    /**
     * Reads a save, and returns a builder for a table that continues the game. To continue from an earlier version, use
     * {@link Save#withVersion}.
     *
     * @throws SaveException if the save is damaged, is of another game, or has a newer format
     */
    Table.Builder<C, E, V> restore(Save save);

    /**
     * Reads a finished game, so that you can show the game with <b>every secret</b>.
     *
     * @throws SaveException if the save is damaged, is of another game, or has a newer format
     * @throws IllegalStateException if the game is not over
     */
    Replay<C, E, V> replay(Save save);

    /** Reads a finished game from the text of a whole save, as {@link #replay(Save)} does. */
    default Replay<C, E, V> replay(String save) {
        return replay(Save.of(save));
    }

    /**
     * Checks that a saved game followed the rules and used the given random source. The audit plays the game again, and
     * compares each version with the save.
     *
     * <p>The audit cannot check two things: facts that depend on erased text, and who took part in a
     * {@linkplain Table#submitTogether simultaneous claim}.
     *
     * @param random the table's source, such as {@link RandomSource#keyed} with the secret that you published after the
     *     game
     * @return the first version that differs, or empty if the save passes
     * @throws SaveException if the save is damaged, is of another game, or has a newer format
     */
    OptionalLong audit(Save save, RandomSource random);

    /** Checks the text of a whole save, as {@link #audit(Save, RandomSource)} does. */
    default OptionalLong audit(String save, RandomSource random) {
        return audit(Save.of(save), random);
    }

    /** Returns the reader and writer of this game's JSON. */
    GameJson<C, E, V> json();

    /** Returns the languages that come with the game. English is first. */
    List<Locale> languages();

    /**
     * Returns a narrator for a language. The narrator speaks English if the language is not one of {@link #languages}.
     *
     * @throws IllegalArgumentException if the locale's language is not a language code, as in
     *     {@code new Locale("de_DE")}. Write {@code Locale.GERMANY} or {@code Locale.forLanguageTag("de-DE")} instead.
     */
    Narrator<E> narrator(Locale language);

    /**
     * Describes a view in short lines of text, which need no fixed-width font. A game may shorten long text and long
     * lists here, but the view itself has everything.
     *
     * <p>The lines include the viewer's secrets, so show them only to that viewer. For a shared channel, pass the
     * {@linkplain Viewer#spectator spectator's} view.
     */
    List<Message> board(V view);

    /**
     * Returns a sentence that says what the viewer should do now, or whom the game is waiting for. Show it only to that
     * viewer.
     */
    Message prompt(V view);

    /**
     * Returns a menu of everything that the viewer may do now, except to {@linkplain #resignCommand resign}. Show the
     * buttons only to that viewer.
     *
     * <p>A player who is not awaited may still have a button, such as Barbarossa's curse. In Skull and Barbarossa, no
     * list in the menu has more than 25 buttons.
     */
    List<Button<C>> buttons(V view);

    /**
     * Finds the button with this {@link Button#id} anywhere in a view's menu. The result is empty if the button is no
     * longer on offer, or if the text is not an id. An old id never finds a different button.
     *
     * <p>A later turn may offer the same button again. So send the view's version to the client along with the id, and
     * submit the command {@linkplain Request#withVersion with that version}. The table can then reject an old click or
     * a double click. Take the seat from the user who clicked, and never from the data that the client sent.
     */
    default Optional<Button<C>> button(V view, String id) {
        return Button.find(buttons(view), requireNonNull(id, "id"));
    }

    /**
     * Returns a short label for a command, such as "Bid 3" or "Place a flower". The label shows the command's secrets.
     */
    Message label(C command);

    /**
     * Returns the names of the game's bot levels, from weakest to strongest. Skull and Barbarossa both have
     * {@code "random"} and {@code "casual"}, and Skull also has {@code "strong"}.
     */
    List<String> botLevels();

    /**
     * Creates a bot for one seat in one game.
     *
     * @param language the language that the bot writes in, in a game where players write
     * @param random the bot's own random source. Never pass the table's source.
     * @throws IllegalArgumentException if the level is not one of {@link #botLevels}
     */
    Bot<C, E, V> bot(String level, Locale language, RandomSource random);

    /** Returns the command with which a player leaves the game, or empty if the game has no such command. */
    Optional<C> resignCommand();
}
