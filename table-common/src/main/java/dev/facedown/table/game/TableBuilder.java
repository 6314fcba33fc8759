package dev.facedown.table.game;

import static java.util.Objects.requireNonNull;

import dev.facedown.table.RandomSource;
import dev.facedown.table.Store;
import dev.facedown.table.Table;
import org.jspecify.annotations.Nullable;

final class TableBuilder<C, E, V> implements Table.Builder<C, E, V> {
    private final Opener<C, E, V> opener;
    private @Nullable RandomSource random;
    private @Nullable Store<E, V> store;

    interface Opener<C, E, V> {
        Table<C, E, V> open(RandomSource random, @Nullable Store<E, V> store);
    }

    TableBuilder(Opener<C, E, V> opener) {
        this.opener = opener;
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
    public Table<C, E, V> open() {
        return opener.open(random == null ? RandomSource.secure() : random, store);
    }
}
