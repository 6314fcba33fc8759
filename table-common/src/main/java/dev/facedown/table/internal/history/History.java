package dev.facedown.table.internal.history;

import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every move of one game. Only {@link #now()} may be read without the table's lock. */
public final class History<C, E, V> {

    /** A past state is replayed from the snapshot before it, which keeps a table small and the replay short. */
    private static final int SNAPSHOT_EVERY = 32;

    private final GameDefinition<C, E, V> game;
    private final List<Move<C, E>> moves = new ArrayList<>();
    private final List<VersionedState<C, E, V>> snapshots = new ArrayList<>();
    private final RequestIds ids = new RequestIds(moves);
    private volatile VersionedState<C, E, V> now;

    public History(GameDefinition<C, E, V> game, Move<C, E> opening, VersionedState<C, E, V> first) {
        this.game = game;
        this.now = first;
        moves.add(opening);
        snapshots.add(first);
    }

    public History<C, E, V> copy() {
        History<C, E, V> copy = new History<>(game, moves.get(0), snapshots.get(0));
        copy.moves.addAll(moves.subList(1, moves.size()));
        copy.snapshots.addAll(snapshots.subList(1, snapshots.size()));
        for (int version = 1; version < moves.size(); version++) {
            copy.ids.add(version);
        }
        copy.now = now;
        return copy;
    }

    public GameDefinition<C, E, V> game() {
        return game;
    }

    public VersionedState<C, E, V> now() {
        return now;
    }

    public void add(Move<C, E> move, VersionedState<C, E, V> after) {
        moves.add(move);
        if (after.version() % SNAPSHOT_EVERY == 0) {
            snapshots.add(after);
        }
        ids.add(after.version());
        now = after;
    }

    public Move<C, E> move(int version) {
        return moves.get(version);
    }

    /** Returns the version that a seat's request with this id made, if there was one. */
    public @Nullable Integer versionOf(Seat seat, String id) {
        return ids.versionOf(seat, id);
    }

    public VersionedState<C, E, V> at(int version) {
        VersionedState<C, E, V> state = version == now.version() ? now : snapshots.get(version / SNAPSHOT_EVERY);
        while (state.version() < version) {
            state = following(state);
        }
        return state;
    }

    public List<Update<E, V>> updatesSince(Viewer viewer, long version) {
        if (version >= now.version()) {
            return List.of();
        }
        List<Update<E, V>> updates = new ArrayList<>();
        VersionedState<C, E, V> state = at((int) version + 1);
        updates.add(update(viewer, state));
        while (state.version() < now.version()) {
            state = following(state);
            updates.add(update(viewer, state));
        }
        return List.copyOf(updates);
    }

    public Update<E, V> update(Viewer viewer, VersionedState<C, E, V> state) {
        return RedactedUpdate.of(game, moves.get(state.version()), state, viewer);
    }

    private VersionedState<C, E, V> following(VersionedState<C, E, V> state) {
        return state.after(moves.get(state.version() + 1), game);
    }
}
