package dev.facedown.skull.internal.state;

import dev.facedown.table.Seat;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable set of seats. Every possible set is made once, as a bit mask, so that a move allocates none. */
public final class SeatSet {

    /** As many seats as any rules allow. */
    public static final int CAPACITY = 12;

    private static final SeatSet[] BY_MASK =
            IntStream.range(0, 1 << CAPACITY).mapToObj(SeatSet::new).toArray(SeatSet[]::new);

    static final SeatSet EMPTY = BY_MASK[0];

    private final int mask;

    /** Made on first use. Threads that race make equal lists, which are immutable and so need no lock. */
    private @Nullable List<Seat> list;

    private SeatSet(int mask) {
        this.mask = mask;
    }

    static SeatSet all(int players) {
        return BY_MASK[(1 << players) - 1];
    }

    static SeatSet of(Seat seat) {
        return BY_MASK[bit(seat)];
    }

    /** Returns the seats whose number in a {@link PerSeat} is above 0. */
    static SeatSet whereAboveZero(long numbers, int players) {
        return BY_MASK[PerSeat.aboveZero(numbers, players)];
    }

    private static int bit(Seat seat) {
        return 1 << seat.index();
    }

    SeatSet with(Seat seat) {
        return BY_MASK[mask | bit(seat)];
    }

    SeatSet without(Seat seat) {
        return BY_MASK[mask & ~bit(seat)];
    }

    SeatSet without(SeatSet others) {
        return BY_MASK[mask & ~others.mask];
    }

    public boolean contains(Seat seat) {
        return (mask & bit(seat)) != 0;
    }

    public boolean isEmpty() {
        return mask == 0;
    }

    public int size() {
        return Integer.bitCount(mask);
    }

    /** Returns the first seat of this set clockwise after the given one. The set must not be empty. */
    public Seat nextAfter(Seat seat) {
        int later = mask & (-2 << seat.index());
        return Seat.of(Integer.numberOfTrailingZeros(later != 0 ? later : mask));
    }

    /** Returns a number below 2 to the power of {@link #CAPACITY} that no other set has. */
    int index() {
        return mask;
    }

    /** Returns the seats, ascending. */
    public List<Seat> toList() {
        List<Seat> seats = list;
        if (seats == null) {
            seats = List.copyOf(IntStream.range(0, CAPACITY)
                    .mapToObj(Seat::of)
                    .filter(this::contains)
                    .toList());
            list = seats;
        }
        return seats;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SeatSet that && mask == that.mask;
    }

    @Override
    public int hashCode() {
        return mask;
    }
}
