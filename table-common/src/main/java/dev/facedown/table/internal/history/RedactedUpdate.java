package dev.facedown.table.internal.history;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.Seat;
import dev.facedown.table.Update;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An update for one viewer. It is built from redacted parts, and holds no reference to the whole state.
 *
 * @param viewer null if the update was read from JSON
 * @param lastErasure the version of the latest erasure up to this one, as far as that is known
 */
public record RedactedUpdate<E, V>(
        UpdateCodec<E, V> json,
        @Nullable Viewer viewer,
        long version,
        List<E> events,
        V view,
        Optional<Seat> actor,
        boolean timedOut,
        boolean drew,
        boolean revealed,
        long lastErasure,
        List<Wait> waits)
        implements Update<E, V> {

    public record Wait(Seat seat, long version) {}

    public static <C, E, V> Update<E, V> of(
            GameDefinition<C, E, V> game, Move<C, E> move, VersionedState<C, E, V> at, Viewer viewer) {
        GameState<C, E, V> state = at.state();
        boolean revealed = false;
        for (int i = 0; i < move.events().size(); i++) {
            revealed |= game.reveals().test(move.events().get(i));
        }
        return new RedactedUpdate<>(
                game.updates(),
                viewer,
                at.version(),
                redacted(move.events(), state, viewer),
                state.view(viewer),
                Optional.ofNullable(move.seat()),
                move.timedOut(),
                move.draws() > 0,
                revealed,
                at.lastErasure(),
                waits(at));
    }

    private static List<Wait> waits(VersionedState<?, ?, ?> at) {
        List<Seat> awaited = at.state().awaiting();
        Wait[] waits = new Wait[awaited.size()];
        for (int i = 0; i < waits.length; i++) {
            waits[i] = new Wait(awaited.get(i), at.decisionBegan(awaited.get(i)));
        }
        return List.of(waits);
    }

    /** Copies the list only if an event changes, since most moves hide nothing from a given viewer. */
    @SuppressWarnings("unchecked") // The array holds only events.
    public static <E> List<E> redacted(List<E> events, GameState<?, E, ?> state, Viewer viewer) {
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
        if (waits.size() == 1) {
            return Collections.singletonMap(waits.get(0).seat(), waits.get(0).version());
        }
        // The waits are ascending already, and a sorted map would throw when it is asked about the spectator.
        Map<Seat, Long> since = new LinkedHashMap<>();
        waits.forEach(wait -> since.put(wait.seat(), wait.version()));
        return Collections.unmodifiableMap(since);
    }

    @Override
    public boolean erased() {
        return lastErasure == version;
    }

    @Override
    public boolean awaitsSlowDecision() {
        return json.isSlowDecision(view);
    }

    @JsonValue
    @JsonRawValue
    private String toJackson() {
        return json.codec().write(this).text();
    }

    /** Compares only what the JSON has, so that an update comes back from it equal. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RedactedUpdate<?, ?> that && value().equals(that.value());
    }

    @Override
    public int hashCode() {
        return value().hashCode();
    }

    private List<Object> value() {
        return List.of(version, events, view, actor, timedOut, drew, revealed, erased(), waits);
    }

    @Override
    public String toString() {
        return "Update[version " + version + ", " + events + "]";
    }
}
