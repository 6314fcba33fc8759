package dev.facedown.skull.internal.state;

import dev.facedown.table.Seat;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable set of seats, as a bit mask. A set is so small and short-lived that the JIT seldom allocates one. */
public final class SeatSet {

    /** As many seats as any rules allow. */
    public static final int CAPACITY = 12;

    static final SeatSet EMPTY = new SeatSet(0);

    /** Each is made on first use. Threads that race make equal lists, which are immutable and so need no lock. */
    @SuppressWarnings("unchecked") // An array cannot be generic.
    private static final @Nullable List<Seat>[] LISTS = (List<Seat>[]) new List<?>[1 << CAPACITY];

    private final int mask;

    SeatSet(int mask) {
        this.mask = mask;
    }

    static SeatSet all(int players) {
        return new SeatSet((1 << players) - 1);
    }

    static SeatSet of(Seat seat) {
        return new SeatSet(bit(seat));
    }

    /** Returns the seats whose number in a {@link PerSeat} is above 0. */
    static SeatSet whereAboveZero(long numbers) {
        return new SeatSet(PerSeat.aboveZero(numbers));
    }

    static int bit(Seat seat) {
        return 1 << seat.index();
    }

    SeatSet with(Seat seat) {
        return new SeatSet(mask | bit(seat));
    }

    SeatSet without(Seat seat) {
        return new SeatSet(mask & ~bit(seat));
    }

    SeatSet without(SeatSet others) {
        return new SeatSet(mask & ~others.mask);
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
        return lowest(later != 0 ? later : mask);
    }

    static Seat lowest(int mask) {
        return Seat.of(Integer.numberOfTrailingZeros(mask));
    }

    /** Returns a number below 2 to the power of {@link #CAPACITY}, with the {@link #bit} of each seat. */
    int mask() {
        return mask;
    }

    /** Returns the seats, ascending. */
    public List<Seat> toList() {
        return listOf(mask);
    }

    static List<Seat> listOf(int mask) {
        List<Seat> seats = LISTS[mask];
        if (seats == null) {
            seats = List.copyOf(IntStream.range(0, CAPACITY)
                    .mapToObj(Seat::of)
                    .filter(new SeatSet(mask)::contains)
                    .toList());
            LISTS[mask] = seats;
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
