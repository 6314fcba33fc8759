package dev.facedown.skull;

import dev.facedown.table.Seat;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A set of seats, as one bit each in an {@code int}. */
final class SeatSet {
    /** Filled as needed. A race only builds an equal, immutable list twice. */
    private static final @Nullable Listed[] LISTS = new Listed[1 << SkullRules.MOST_PLAYERS];

    private record Listed(List<Seat> seats) {}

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
        Listed listed = LISTS[set];
        if (listed == null) {
            listed = new Listed(List.copyOf(IntStream.range(0, SkullRules.MOST_PLAYERS)
                    .filter(seat -> has(set, seat))
                    .mapToObj(Seat::of)
                    .toList()));
            LISTS[set] = listed;
        }
        return listed.seats();
    }
}
