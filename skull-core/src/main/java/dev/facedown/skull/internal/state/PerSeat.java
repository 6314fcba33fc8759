package dev.facedown.skull.internal.state;

import dev.facedown.table.Seat;

/** A number from 0 to 15 for each seat, as four bits each in a {@code long}, so that a board is cheap to copy. */
final class PerSeat {
    private static final long ONES = 0x1111_1111_1111_1111L;
    private static final long EVEN_SEATS = 0x0F0F_0F0F_0F0F_0F0FL;

    private PerSeat() {}

    static long each(int players, int number) {
        return (ONES * number) & ((1L << (4 * players)) - 1);
    }

    static int get(long numbers, Seat seat) {
        return get(numbers, seat.index());
    }

    private static int get(long numbers, int index) {
        return (int) (numbers >>> (4 * index)) & 15;
    }

    static long plus(long numbers, Seat seat, int change) {
        return numbers + ((long) change << (4 * seat.index()));
    }

    static long with(long numbers, Seat seat, int number) {
        return plus(numbers, seat, number - get(numbers, seat));
    }

    /** Returns a bit for each seat whose number is above 0. */
    static int aboveZero(long numbers, int players) {
        int bits = 0;
        for (int index = 0; index < players; index++) {
            bits |= Math.min(1, get(numbers, index)) << index;
        }
        return bits;
    }

    /** Adds neighbouring seats into bytes, and then all the bytes with one multiplication. */
    static int sum(long numbers) {
        long pairs = (numbers & EVEN_SEATS) + ((numbers >>> 4) & EVEN_SEATS);
        return (int) ((pairs * 0x0101_0101_0101_0101L) >>> 56);
    }
}
