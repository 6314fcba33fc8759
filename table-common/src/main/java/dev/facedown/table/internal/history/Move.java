package dev.facedown.table.internal.history;

import dev.facedown.table.Seat;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What made one version: a seat's command, a seat's time-out (no command), or the opening, an abort or an erasure (no
 * seat).
 */
public record Move<C, E>(
        @Nullable Seat seat, @Nullable String id, @Nullable C command, List<E> events, int draws, boolean erased) {
    public static <C, E> Move<C, E> byHost(List<E> events, int draws) {
        return new Move<>(null, null, null, List.copyOf(events), draws, false);
    }

    public static <C, E> Move<C, E> erasure() {
        return new Move<>(null, null, null, List.of(), 0, true);
    }

    public boolean timedOut() {
        return seat != null && command == null;
    }

    /** Returns whether another move is this one, but for the text that an erasure may have taken out. */
    public boolean isSameButForText(Move<C, E> other) {
        return Objects.equals(seat, other.seat)
                && Objects.equals(id, other.id)
                && timedOut() == other.timedOut()
                && events.size() == other.events.size()
                && draws == other.draws;
    }
}
