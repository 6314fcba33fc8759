package dev.facedown.table.internal.history;

import dev.facedown.table.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the version that a seat's request id made. It is a hash table of versions alone, with linear probing: the moves
 * hold the seats and the ids already, and a map's entries would take as much heap again as the ids do.
 */
final class RequestIds {
    /** The opening has no id, so its version can mark a slot as free. */
    private static final int FREE = 0;

    private final List<? extends Move<?, ?>> moves;

    /** Its length is a power of two, and at most half of it is taken. */
    private int[] slots = new int[2];

    private int size;

    /** Takes the history's own list, which goes on growing. */
    RequestIds(List<? extends Move<?, ?>> moves) {
        this.moves = moves;
    }

    @Nullable
    Integer versionOf(Seat seat, String id) {
        int version = slots[slotOf(seat, id)];
        return version == FREE ? null : version;
    }

    /** Notes this version's id if it has one, unless its seat has used that before. */
    void add(int version) {
        Move<?, ?> move = moves.get(version);
        if (move.seat() == null || move.id() == null) {
            return;
        }
        int slot = slotOf(move.seat(), move.id());
        if (slots[slot] == FREE) {
            slots[slot] = version;
            if (++size > slots.length / 2) {
                grow();
            }
        }
    }

    private void grow() {
        int[] versions = slots;
        slots = new int[2 * versions.length];
        size = 0;
        for (int version : versions) {
            add(version);
        }
    }

    /** Returns the slot that has this id, or the free one where it belongs. */
    private int slotOf(Seat seat, String id) {
        int last = slots.length - 1;
        // Fibonacci hashing, so that ids which count upwards do not fill one run of slots.
        int slot = ((id.hashCode() + seat.index()) * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(last);
        while (slots[slot] != FREE && !isRequest(moves.get(slots[slot]), seat, id)) {
            slot = (slot + 1) & last;
        }
        return slot;
    }

    private static boolean isRequest(Move<?, ?> move, Seat seat, String id) {
        return seat.equals(move.seat()) && id.equals(move.id());
    }
}
