package dev.facedown.table.internal.history;

import dev.facedown.table.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What made one version: a seat's command, a seat's time-out (no command), or the opening or an abort (no seat). */
public record Move<C, E>(
        @Nullable Seat seat, @Nullable String id, @Nullable C command, List<E> events, int draws) {

    public static <C, E> Move<C, E> byHost(List<E> events, int draws) {
        return new Move<>(null, null, null, List.copyOf(events), draws);
    }

    public boolean timedOut() {
        return seat != null && command == null;
    }
}
