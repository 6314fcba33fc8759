package dev.facedown.table.internal.history;

import dev.facedown.table.Seat;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What made one version: a seat's command, a seat's time-out (no command), or the opening, an abort or an erasure (no
 * seat).
 *
 * @param claimants the ascending seats among which the move's first draw chose, or none if its command had no rival
 */
public record Move<C, E>(
        @Nullable Seat seat,
        @Nullable String id,
        @Nullable C command,
        List<Seat> claimants,
        List<E> events,
        int draws,
        boolean erased) {
    public static <C, E> Move<C, E> byHost(List<E> events, int draws) {
        return new Move<>(null, null, null, List.of(), List.copyOf(events), draws, false);
    }

    public static <C, E> Move<C, E> erasure() {
        return new Move<>(null, null, null, List.of(), List.of(), 0, true);
    }

    public boolean timedOut() {
        return seat != null && command == null;
    }

    /** Returns whether a table of this size has the move's seat and its claimants. */
    public boolean fits(int players) {
        Seat last = claimants.isEmpty() ? seat : claimants.get(claimants.size() - 1);
        return last == null || last.index() < players;
    }

    /** Returns whether another move is this one, but for the text that an erasure may have taken out. */
    public boolean isSameButForText(Move<C, E> other) {
        return Objects.equals(seat, other.seat)
                && Objects.equals(id, other.id)
                && timedOut() == other.timedOut()
                && claimants.equals(other.claimants)
                && events.size() == other.events.size()
                && draws == other.draws;
    }
}
