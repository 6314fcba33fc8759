package dev.facedown.table.game;

import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** An update. It is built from redacted parts and keeps no way back to the state. */
record SeenUpdate<E, V>(
        long version,
        List<E> events,
        V view,
        Optional<Seat> actor,
        boolean timedOut,
        boolean drew,
        boolean revealed,
        List<Wait> waits)
        implements Update<E, V> {

    record Wait(Seat seat, long version) {}

    static <C, E, V> Update<E, V> of(Game<C, E, V> game, Move<C, E> move, Moment<C, E, V> moment, Viewer viewer) {
        GameState<C, E, V> state = moment.state();
        boolean revealed = false;
        for (int i = 0; i < move.events().size(); i++) {
            revealed |= game.reveals(move.events().get(i));
        }
        return new SeenUpdate<>(
                moment.version(),
                redacted(move.events(), state, viewer),
                state.view(viewer),
                Optional.ofNullable(move.seat()),
                move.timedOut(),
                move.draws() > 0,
                revealed,
                waits(moment));
    }

    private static List<Wait> waits(Moment<?, ?, ?> moment) {
        List<Seat> awaited = moment.state().awaiting();
        Wait[] waits = new Wait[awaited.size()];
        for (int i = 0; i < waits.length; i++) {
            waits[i] = new Wait(awaited.get(i), moment.decisionBegan(awaited.get(i)));
        }
        return List.of(waits);
    }

    /** Most moves hide nothing from a given viewer, and then the list itself serves. */
    @SuppressWarnings("unchecked") // The array holds only events.
    static <E> List<E> redacted(List<E> events, GameState<?, E, ?> state, Viewer viewer) {
        Object[] seen = null;
        for (int i = 0; i < events.size(); i++) {
            E event = state.redact(events.get(i), viewer);
            if (event != events.get(i)) {
                seen = seen == null ? events.toArray() : seen;
                seen[i] = event;
            }
        }
        return seen == null ? events : (List<E>) List.of(seen);
    }

    @Override
    public Map<Seat, Long> awaitedSince() {
        SortedMap<Seat, Long> since = new TreeMap<>();
        waits.forEach(wait -> since.put(wait.seat(), wait.version()));
        return Collections.unmodifiableSortedMap(since);
    }

    @Override
    public String toString() {
        return "Update[version " + version + ", " + events + "]";
    }
}
