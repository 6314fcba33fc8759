package dev.facedown.table.game;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.GameJson;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.internal.history.GameDefinition;
import dev.facedown.table.internal.history.UpdateCodec;
import dev.facedown.table.internal.journal.Audit;
import dev.facedown.table.internal.journal.LineCodec;
import dev.facedown.table.internal.journal.SaveReader;
import dev.facedown.table.internal.journal.SaveRewriter;
import dev.facedown.table.internal.table.TableBuilder;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Joins a game's rules to the table. A subclass says how the game starts, when a command is stale and which events
 * reveal secrets, and gets tables and saves in return. It holds no state, so one instance serves every table.
 * {@link JsonFormat} makes its JSON, a {@link BundleWording} its narrator, and {@link AbstractGameType} offers it to
 * platforms.
 *
 * <p>A journal line of over 1 MiB is refused unless {@link Save#withMaxBytes} raises that, so the rules should bound
 * the text that a command may bring.
 *
 * @param <C> the game's commands, which are equal by value
 * @param <E> the game's events
 * @param <V> the game's view
 */
public abstract class Game<C, E, V> {
    final String name;
    final Codec<C> commands;
    final Codec<E> events;
    final Codec<V> views;
    final UpdateCodec<E, V> updates;
    final LineCodec<C, E, V> lines;

    /** Takes the name that marks this game's saves, and its codecs. */
    @SuppressWarnings("this-escape") // The methods are only referred to here, and called later.
    protected Game(String name, Codec<C> commands, Codec<E> events, Codec<V> views) {
        this.name = requireNonNull(name, "name");
        this.commands = requireNonNull(commands, "commands");
        this.events = requireNonNull(events, "events");
        this.views = requireNonNull(views, "views");
        this.updates = new UpdateCodec<>(events, views, this::isSlowDecision, this::viewerOf);
        GameDefinition<C, E, V> definition = new GameDefinition<>(
                name,
                this::setUp,
                this::question,
                this::reveals,
                this::isNeverStale,
                this::isClaim,
                this::tidied,
                updates);
        this.lines = new LineCodec<>(definition, commands, events);
    }

    /**
     * Returns the state to which the opening events are applied.
     *
     * @throws IllegalArgumentException if the rules do not allow this many players
     */
    protected abstract GameState<C, E, V> setUp(int players, Json rules);

    /** Returns the events of version 0, making whatever draws they need. */
    protected abstract List<E> opening(int players, Json rules, RandomSource random);

    /**
     * Returns a value that identifies what is being asked of this view's awaited seat, such as the phase. It must hold
     * no secret. When another seat's command leaves the seat awaited but changes this value, its decision begins anew
     * and older commands are stale.
     */
    protected abstract Object question(V view);

    /**
     * Returns whether an event shows anyone something that was hidden from them. The result must depend on no secret.
     */
    protected abstract boolean reveals(E event);

    /** Returns whether a command stays valid however old its version, as resigning does. By default none does. */
    protected boolean isNeverStale(C command) {
        return false;
    }

    /** Returns whether a command claims an interruption, and so is stale exactly if another claim came since. */
    protected boolean isClaim(C command) {
        return false;
    }

    /**
     * Returns whether what this view's awaited seats are asked for takes much longer than a turn, as sculpting does.
     * The result must be the same for every viewer. By default nothing does.
     */
    protected boolean isSlowDecision(V view) {
        return false;
    }

    /**
     * Returns a command without what the rules ignore in it, such as the white space around text, so that padding
     * cannot swell a save. The table records this one, and compares a retry by it. It is also given illegal commands.
     * By default it changes nothing.
     */
    protected C tidied(C command) {
        return command;
    }

    /**
     * Returns whose view this is, if the view says so. A table knows whom it made an update for, so this only lets
     * {@link GameJson#writePatch} tell apart the viewers of updates that were read from JSON.
     */
    protected Optional<Viewer> viewerOf(V view) {
        return Optional.empty();
    }

    /**
     * Returns, for an audit, the events of a move that the rules cannot play again because {@link #rewrite} erased text
     * on which the move depends. Take from the recorded events, which may be forged, only what depends on that text,
     * and let the rules decide the rest. For any other move, an illegal one included, return nothing and draw nothing.
     * By default there is no such move.
     *
     * @param state the game before the move
     * @param command the seat's command, or null for its time-out
     */
    protected Optional<List<E>> replayErased(
            GameState<C, E, V> state, Seat seat, @Nullable C command, List<E> recorded, RandomSource random) {
        return Optional.empty();
    }

    /**
     * Starts setting up a new table. The rules go into its save, and come back to {@link #setUp} on a restore.
     *
     * @throws IllegalArgumentException if the rules do not allow this many players
     */
    public final Table.Builder<C, E, V> table(int players, Json rules) {
        return TableBuilder.forNewGame(lines, players, rules, random -> opening(players, rules, random));
    }

    /**
     * Reads a save, and starts setting up a table that goes on from it.
     *
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    public final Table.Builder<C, E, V> restore(Save save) {
        return TableBuilder.forRestored(SaveReader.read(lines, save));
    }

    /**
     * Reads a save into a state of the pure layer.
     *
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    public final GameState<C, E, V> state(Save save) {
        return SaveReader.read(lines, save).history().now().state();
    }

    final OptionalLong audit(Save save, RandomSource random) {
        return new Audit<>(
                        lines,
                        random,
                        (players, rules) -> draws -> opening(players, rules, draws),
                        (state, move) -> draws ->
                                replayErased(state, requireNonNull(move.seat()), move.command(), move.events(), draws))
                .firstDifference(save);
    }

    /**
     * Returns a save with each move's command and events replaced, and fresh checksums, so that a game can erase what
     * its players wrote. Each function gets a version from 1 and an unredacted value, and returns what is to stand in
     * its place. The header, seats, ids, claimants and draws stay, and so does the limit on length. Of a save
     * {@linkplain Save#withVersion up to a version}, later lines are dropped.
     *
     * <p>If anything changes, the new save has one more version, whose update is marked as {@link Update#erased}.
     *
     * @throws SaveException if the save does not open, or the new one would not
     */
    protected final Save rewrite(Save save, BiFunction<Long, C, C> newCommand, BiFunction<Long, E, E> newEvent) {
        return SaveRewriter.rewrite(lines, save, newCommand, newEvent);
    }
}
