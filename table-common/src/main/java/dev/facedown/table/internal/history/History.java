package dev.facedown.table.internal.history;

import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every move of one game. Only {@link #now()} may be read without the table's lock. */
public final class History<C, E, V> {

    /** A past state is replayed from the snapshot before it, which keeps a table small and the replay short. */
    private static final int SNAPSHOT_EVERY = 32;

    private final GameDefinition<C, E, V> game;
    private final List<Move<C, E>> moves = new ArrayList<>();
    private final List<VersionedState<C, E, V>> snapshots = new ArrayList<>();

    /** Keyed by strings, which a HashMap keeps in a tree when a client sends ids whose hashes collide. */
    private final Map<Seat, Map<String, Integer>> versionsById = new HashMap<>();

    private volatile VersionedState<C, E, V> now;

    /**
     * The past state that was last asked for, since a listener that has fallen behind asks for the next one. The
     * readers of a replay may race to set it, and any state will do.
     */
    private VersionedState<C, E, V> lastAsked;

    public History(GameDefinition<C, E, V> game, Move<C, E> opening, VersionedState<C, E, V> first) {
        this.game = game;
        this.now = first;
        this.lastAsked = first;
        moves.add(opening);
        snapshots.add(first);
    }

    public History<C, E, V> copy() {
        History<C, E, V> copy = new History<>(game, moves.get(0), snapshots.get(0));
        copy.become(this);
        return copy;
    }

    /** Replaces every move with those of another history of the same game. */
    public void become(History<C, E, V> other) {
        moves.clear();
        moves.addAll(other.moves);
        snapshots.clear();
        snapshots.addAll(other.snapshots);
        versionsById.clear();
        for (int version = 1; version < moves.size(); version++) {
            noteId(version);
        }
        now = other.now;
        lastAsked = now;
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
        noteId(after.version());
        now = after;
    }

    private void noteId(int version) {
        Move<C, E> move = moves.get(version);
        if (move.seat() != null && move.id() != null) {
            versionsById.computeIfAbsent(move.seat(), seat -> new HashMap<>()).putIfAbsent(move.id(), version);
        }
    }

    public Move<C, E> move(int version) {
        return moves.get(version);
    }

    /** Returns the version that a seat's request with this id made, if there was one. */
    public @Nullable Integer versionOf(Seat seat, String id) {
        return versionsById.getOrDefault(seat, Map.of()).get(id);
    }

    public VersionedState<C, E, V> at(int version) {
        if (version == now.version()) {
            return now;
        }
        VersionedState<C, E, V> state = snapshots.get(version / SNAPSHOT_EVERY);
        VersionedState<C, E, V> last = lastAsked;
        if (last.version() > state.version() && last.version() <= version) {
            state = last;
        }
        while (state.version() < version) {
            state = following(state);
        }
        lastAsked = state;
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

    public VersionedState<C, E, V> following(VersionedState<C, E, V> state) {
        return state.after(moves.get(state.version() + 1), game);
    }
}
