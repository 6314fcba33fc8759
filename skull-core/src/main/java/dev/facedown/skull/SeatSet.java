package dev.facedown.skull;

import dev.facedown.table.Seat;
import java.util.List;
import java.util.stream.IntStream;

/** A set of seats, as one bit each in an {@code int}. */
final class SeatSet {
    /** How many sets there are. */
    static final int COUNT = 1 << SkullRules.MOST_PLAYERS;

    private static final Memo<List<Seat>> LISTS = new Memo<>(
            COUNT,
            set -> List.copyOf(IntStream.range(0, SkullRules.MOST_PLAYERS)
                    .filter(seat -> has(set, seat))
                    .mapToObj(Seat::of)
                    .toList()));

    private SeatSet() {}

    static int all(int players) {
        return (1 << players) - 1;
    }

    static int of(int seat) {
        return 1 << seat;
    }

    static boolean has(int set, int seat) {
        return (set & of(seat)) != 0;
    }

    static int without(int set, int seat) {
        return set & ~of(seat);
    }

    static int size(int set) {
        return Integer.bitCount(set);
    }

    /** Returns the first seat of a non-empty set clockwise after this one. */
    static int next(int set, int seat) {
        int later = set & (-2 << seat);
        return Integer.numberOfTrailingZeros(later != 0 ? later : set);
    }

    static List<Seat> list(int set) {
        return LISTS.get(set);
    }
}
