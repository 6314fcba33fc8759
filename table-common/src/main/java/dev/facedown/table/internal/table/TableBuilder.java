package dev.facedown.table.internal.table;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.RandomSource;
import dev.facedown.table.Store;
import dev.facedown.table.Table;
import dev.facedown.table.game.GameState;
import dev.facedown.table.internal.history.GameDefinition;
import dev.facedown.table.internal.history.History;
import dev.facedown.table.internal.history.Move;
import dev.facedown.table.internal.history.VersionedState;
import dev.facedown.table.internal.journal.Journal;
import dev.facedown.table.internal.journal.LineCodec;
import dev.facedown.table.internal.journal.WriteAttempts;
import dev.facedown.table.internal.random.CountingSource;
import dev.facedown.table.json.Json;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Opens a table for a new game, or for one that goes on from a save. */
public final class TableBuilder<C, E, V> implements Table.Builder<C, E, V> {
    /** Gson and Moshi refuse a class with such a field. A restored game's builder has every secret. */
    @SuppressWarnings("unused")
    private final Class<?> notForReflection = Table.Builder.class;

    private final WriteAttempts openings = new WriteAttempts();
    private final Function<Settings<E, V>, Table<C, E, V>> opener;
    private @Nullable RandomSource random;
    private @Nullable Store<E, V> store;
    private @Nullable Executor listenerExecutor;

    record Settings<E, V>(
            RandomSource random,
            @Nullable Store<E, V> store,
            @Nullable Executor listenerExecutor,
            WriteAttempts openings) {}

    private TableBuilder(Function<Settings<E, V>, Table<C, E, V>> opener) {
        this.opener = opener;
    }

    public static <C, E, V> Table.Builder<C, E, V> forNewGame(
            LineCodec<C, E, V> codec, int players, Json rules, Function<RandomSource, List<E>> openingEvents) {
        GameDefinition<C, E, V> game = codec.game();
        GameState<C, E, V> setUp = game.setUp().apply(players, rules);
        return new TableBuilder<>(settings -> {
            CountingSource draws = new CountingSource(settings.random(), 0);
            Move<C, E> opening = Move.byHost(openingEvents.apply(draws), draws.count());
            History<C, E, V> history = new History<>(game, opening, VersionedState.opening(setUp, opening));
            return LockingTable.opened(new Journal<>(codec, rules, history), settings);
        });
    }

    public static <C, E, V> Table.Builder<C, E, V> forRestored(Journal<C, E, V> past) {
        return new TableBuilder<>(settings -> new LockingTable<>(past.copy(), settings));
    }

    @Override
    public Table.Builder<C, E, V> random(RandomSource random) {
        this.random = requireNonNull(random, "random");
        return this;
    }

    @Override
    public Table.Builder<C, E, V> store(Store<E, V> store) {
        this.store = requireNonNull(store, "store");
        return this;
    }

    @Override
    public Table.Builder<C, E, V> listenerExecutor(Executor executor) {
        this.listenerExecutor = requireNonNull(executor, "executor");
        return this;
    }

    @Override
    public Table<C, E, V> open() {
        return opener.apply(
                new Settings<>(random == null ? RandomSource.secure() : random, store, listenerExecutor, openings));
    }
}
