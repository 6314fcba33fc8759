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
 * All that a platform needs to know of a game that it has never heard of. Immutable.
 *
 * <pre>{@code
 * GameType<?, ?, ?> type = GameType.named("skull");
 * var table = type.table(4, "{\"lastChance\":true}").open();
 * var again = GameType.named(Save.of(text).game()).restore(text).open();
 * }</pre>
 *
 * <p>Each game's jar provides its type to {@link ServiceLoader}, on the class path and the module path, and its front
 * door has it as {@code type()}. Rules are a JSON object in which an absent option has its default, so {@code {}} is
 * the standard game. A game's author extends {@code dev.facedown.table.game.AbstractGameType}.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface GameType<C, E, V> {

    /**
     * Finds the games that this library's class loader or the thread's context class loader can see, in the order of
     * their names. What each loader has is remembered.
     *
     * @throws IllegalStateException if one loader has two games with the same name
     */
    static List<GameType<?, ?, ?>> all() {
        return InstalledGames.all();
    }

    /**
     * Finds the one of {@link #all} that has this name.
     *
     * @throws IllegalArgumentException if there is none; the message lists those that there are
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

    /** Returns the name that marks this game's saves, such as {@code "skull"}. It never changes. */
    String name();

    /** Returns the game's name for people, such as "Skull". {@link Narrator#say} words it, as it does any message. */
    Message title();

    /**
     * Returns the rules in a few paragraphs, with the numbers and the options of a table that plays by these rules.
     *
     * @throws JsonException as {@link #completeRules} does
     */
    List<Message> howToPlay(String rules);

    /** Returns the fewest players that a table may seat. */
    int minPlayers();

    /** Returns the most players that a table may seat under the standard rules. */
    int maxPlayers();

    /**
     * Returns the most players that a table may seat under these rules.
     *
     * @throws JsonException as {@link #completeRules} does
     */
    int maxPlayersUnder(String rules);

    /**
     * Returns the options as a JSON Schema (draft 2020-12) from which a form can be drawn. Each has its type and range,
     * its default unless that is to be absent, and a title and a description in this language if the game has them, or
     * else in English. A choice of words has a title for each, under {@code oneOf}. An option that names a seat refers
     * to {@code #/$defs/Seat}. A limit that ties options together is only in the descriptions.
     */
    String rulesSchema(Locale language);

    /** Returns the {@link #rulesSchema} in a narrator's words, which {@link Narrator#withMessages} may have changed. */
    String rulesSchemaWordedBy(Narrator<E> narrator);

    /** Returns named sets of rules that many people play by, with {@code "standard"} first. */
    Map<String, String> presets();

    /**
     * Checks rules, and returns them with the defaults filled in.
     *
     * @throws JsonException if the text is malformed or over 64 KiB, or at the path of an option that is unknown or out
     *     of range
     */
    String completeRules(String rules);

    /**
     * Starts setting up a table for a new game.
     *
     * @throws JsonException as {@link #completeRules} does, and at an option that names a seat which the table lacks
     * @throws IllegalArgumentException if the rules do not allow this many players
     */
    Table.Builder<C, E, V> table(int players, String rules);

    /**
     * Reads a whole save, and starts setting up a table that goes on from it.
     *
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    default Table.Builder<C, E, V> restore(String save) {
        return restore(Save.of(save));
    }

    /**
     * Reads a save, perhaps up to an earlier version, and starts setting up a table that goes on from there.
     *
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    Table.Builder<C, E, V> restore(Save save);

    /**
     * Reads a finished game, to show it with every secret.
     *
     * @throws SaveException as {@link #restore(Save)} does
     * @throws IllegalStateException if the game is not over
     */
    Replay<C, E, V> replay(Save save);

    /** Does what {@link #replay(Save)} does, for a whole save's text. */
    default Replay<C, E, V> replay(String save) {
        return replay(Save.of(save));
    }

    /**
     * Plays a saved game again by the rules, drawing from this source, and compares the result with the save. Two things
     * are taken on trust: facts that depend on erased text, and who took part in a simultaneous claim.
     *
     * @param random the table's source, such as {@link RandomSource#keyed} with the secret that the host has published
     * @return the first version that differs, or nothing if none does
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    OptionalLong audit(Save save, RandomSource random);

    /** Does what {@link #audit(Save, RandomSource)} does, for a whole save's text. */
    default OptionalLong audit(String save, RandomSource random) {
        return audit(Save.of(save), random);
    }

    /** Returns the readers and writers of this game's JSON. */
    GameJson<C, E, V> json();

    /** Returns the languages that the game ships, English first. */
    List<Locale> languages();

    /** Returns a narrator that speaks this language if it is one of {@link #languages}, and English otherwise. */
    Narrator<E> narrator(Locale language);

    /**
     * Returns the game as this view shows it, in short lines that need no fixed-width font. The lines have the viewer's
     * own secrets, so show them to that viewer alone.
     */
    List<Message> board(V view);

    /** Returns what this view's viewer should do now, or whom the game is waiting for. It is for their eyes alone. */
    Message prompt(V view);

    /**
     * Returns all that this view's viewer may do now, but for resigning. It is for their eyes alone. In Skull and
     * Barbarossa no list has more than 25 buttons.
     */
    List<Button<C>> buttons(V view);

    /**
     * Finds the button with this {@link Button#id} anywhere in this view's menu. The result is empty if the game has
     * moved on and the button is gone, or if the text is no id. A later turn may offer the same button again, so send
     * the view's version along with an id, and submit {@linkplain Request#withVersion with that version}.
     */
    default Optional<Button<C>> button(V view, String id) {
        return Button.find(buttons(view), requireNonNull(id, "id"));
    }

    /** Returns a command's label, such as "Bid 3" or "Place a flower". It shows the command's secrets. */
    Message label(C command);

    /** Returns the names of the game's bots, the weakest first. Skull and Barbarossa have "random" and "casual". */
    List<String> botLevels();

    /**
     * Makes a bot for one seat of one game.
     *
     * @param language what it writes, in a game where players write
     * @param random its own source, which should not be the table's
     * @throws IllegalArgumentException if the level is not one of {@link #botLevels}
     */
    Bot<C, E, V> bot(String level, Locale language, RandomSource random);

    /** Returns the command with which a player leaves the game, or nothing if the game has none. */
    Optional<C> resignCommand();
}
