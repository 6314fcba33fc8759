package dev.facedown.table.game;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.SaveException;
import dev.facedown.table.Table;
import dev.facedown.table.json.Codec;
import dev.facedown.table.json.Json;
import java.util.List;

/**
 * Joins a game's rules to the table. A subclass says how the game starts and how its commands and events bear on
 * timing, and gets tables and saves in return. It holds no state, so one instance serves every table.
 *
 * <p>A journal line of over 1 MiB is refused as damage, so the rules must bound the text that a command may bring.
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
    final LineFormat<C, E> lines;

    /** Takes the name that marks this game's saves, and its codecs. */
    protected Game(String name, Codec<C> commands, Codec<E> events, Codec<V> views) {
        this.name = requireNonNull(name, "name");
        this.commands = requireNonNull(commands, "commands");
        this.events = requireNonNull(events, "events");
        this.views = requireNonNull(views, "views");
        this.lines = new LineFormat<>(name, commands, events);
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
     * Returns any public value that stands for the question put to the awaited seat whose view this is. When another
     * seat's command leaves it awaited but changes this value, its decision begins anew and older commands are stale.
     */
    protected abstract Object question(V view);

    /** Returns whether an event shows anyone something that was hidden from them. No secret may sway the answer. */
    protected abstract boolean reveals(E event);

    /** Returns whether a command is meant however old its version, as resigning is. By default none is. */
    protected boolean isNeverStale(C command) {
        return false;
    }

    /** Returns whether a command claims an interruption, and so is stale exactly if another claim came since. */
    protected boolean isClaim(C command) {
        return false;
    }

    /**
     * Starts setting up a new table. The rules go into its save, and come back to {@link #setUp} on a restore.
     *
     * @throws IllegalArgumentException if the rules do not allow this many players
     */
    public final Table.Builder<C, E, V> table(int players, Json rules) {
        GameState<C, E, V> setUp = setUp(players, rules);
        return new TableBuilder<>((random, store) -> {
            CountedSource draws = new CountedSource(random, 0);
            Move<C, E> opening = Move.byHost(opening(players, rules, draws), draws.count());
            return LiveTable.opened(new History<>(this, rules, opening, Moment.opening(setUp, opening)), random, store);
        });
    }

    /**
     * Reads a save, and starts setting up a table that goes on from it.
     *
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    public final Table.Builder<C, E, V> restore(Save save) {
        History<C, E, V> past = SaveReader.read(this, save);
        return new TableBuilder<>((random, store) -> new LiveTable<>(past.copy(), random, store));
    }

    /**
     * Reads a save into a state of the pure layer.
     *
     * @throws SaveException if the save is damaged, of another game or of a newer format
     */
    public final GameState<C, E, V> state(Save save) {
        return SaveReader.read(this, save).now().state();
    }
}
