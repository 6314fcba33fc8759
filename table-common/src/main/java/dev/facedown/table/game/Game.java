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
 * A base class that connects your game's rules to tables and saves. The rules themselves are in your {@link GameState}.
 * A subclass defines how the game starts, when a command is stale, and which events reveal secrets. A subclass holds no
 * state, so one instance serves every table.
 *
 * <p>By default, a save is refused if one of its lines is longer than 1 MiB. Your rules should therefore limit the
 * length of any text in a command. {@link Save#withMaxBytes} raises the limit.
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

    /**
     * Creates a game from its name and its codecs. Saves contain the name, and are written with the command and event
     * codecs. So after your first release, do not change the name or the JSON keys.
     */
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
     * Returns the state before anything has happened. The table applies the {@link #opening} events to this state.
     *
     * @throws IllegalArgumentException if the rules do not allow this many players
     */
    protected abstract GameState<C, E, V> setUp(int players, Json rules);

    /** Returns the events of version 0, such as a deal. Draw any random numbers that they need from {@code random}. */
    protected abstract List<E> opening(int players, Json rules, RandomSource random);

    /**
     * Returns a value that identifies what the game is asking of this view's awaited seat, such as the current phase.
     * The value must hold no secret.
     *
     * <p>The table uses the value to detect stale commands. Another seat's move may leave this seat awaited but change
     * the value. A new decision then begins for this seat, and commands sent for the earlier decision are stale.
     */
    protected abstract Object question(V view);

    /**
     * Returns whether an event shows anyone something that was hidden from them. The table reports the answer in
     * {@link Update#revealed}, which every viewer sees. The answer must therefore not depend on a secret.
     */
    protected abstract boolean reveals(E event);

    /** Returns whether a command is valid however old its version is, as a resignation is. The default is false. */
    protected boolean isNeverStale(C command) {
        return false;
    }

    /**
     * Returns whether a command is a claim. A claim interrupts the game, as a curse does in Barbarossa. It is stale
     * only if another claim was played after the version that its sender saw. The default is false.
     */
    protected boolean isClaim(C command) {
        return false;
    }

    /**
     * Returns whether the awaited seats need much longer than an ordinary turn, as for sculpting in Barbarossa. The
     * answer must be the same for every viewer's view. The default is false.
     */
    protected boolean isSlowDecision(V view) {
        return false;
    }

    /**
     * Returns a command without the parts that the rules ignore, such as white space around text. The table records the
     * tidied command, so that padding cannot inflate a save. It also compares tidied commands to recognise a retry. By
     * default the command is unchanged.
     *
     * <p>The table calls this method for illegal commands too.
     */
    protected C tidied(C command) {
        return command;
    }

    /**
     * Returns the viewer that a view belongs to, if the view records that. The default is empty.
     *
     * <p>{@link GameJson#writePatch} uses the answer to refuse two updates for different viewers. It needs this method
     * only for updates that were read from JSON, since a table's own updates already record their viewer.
     */
    protected Optional<Viewer> viewerOf(V view) {
        return Optional.empty();
    }

    /**
     * Returns the events of a move that an audit cannot replay, because {@link #rewrite} erased text that the move
     * depends on. Override this method if your rules depend on text that can be erased. The default is always empty.
     *
     * <p>The recorded events may be forged. Take from them only what depends on the erased text, and let the rules
     * decide the rest. For any other move, including an illegal one, return empty and draw no random number.
     *
     * @param state the game before the move
     * @param command the seat's command, or null if the seat was timed out
     * @param recorded the move's events in the save
     */
    protected Optional<List<E>> replayErased(
            GameState<C, E, V> state, Seat seat, @Nullable C command, List<E> recorded, RandomSource random) {
        return Optional.empty();
    }

    /**
     * Returns a builder for a table with a new game. The rules are kept in the save, and are passed to {@link #setUp}
     * again when the game is restored.
     *
     * @throws IllegalArgumentException if the rules do not allow this many players
     */
    public final Table.Builder<C, E, V> table(int players, Json rules) {
        return TableBuilder.forNewGame(lines, players, rules, random -> opening(players, rules, random));
    }

    /**
     * Reads a save, and returns a builder for a table that continues the game.
     *
     * @throws SaveException if the save is damaged, is of another game, or has a newer format
     */
    public final Table.Builder<C, E, V> restore(Save save) {
        return TableBuilder.forRestored(SaveReader.read(lines, save));
    }

    /**
     * Reads a save, and returns the game's state without opening a table. The state holds every secret.
     *
     * @throws SaveException if the save is damaged, is of another game, or has a newer format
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
     * Returns a copy of a save with its commands and events replaced, and with new checksums. Use this method to erase
     * text that players wrote.
     *
     * <p>Each function is given a version, from 1 on, and a command or event with all its secrets. The function returns
     * the replacement. The header, seats, request ids, claimants and draws are kept, and so is the limit on the save's
     * length. If the save is {@linkplain Save#withVersion limited to a version}, the later lines are dropped.
     *
     * <p>If anything changes, the new save has one more version, whose update is marked as {@linkplain Update#erased
     * erased}.
     *
     * @throws SaveException if the given save cannot be read, or if the new save could not be read
     */
    protected final Save rewrite(Save save, BiFunction<Long, C, C> newCommand, BiFunction<Long, E, E> newEvent) {
        return SaveRewriter.rewrite(lines, save, newCommand, newEvent);
    }
}
