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
        return (int) (numbers >>> (4 * seat.index())) & 15;
    }

    static long plus(long numbers, Seat seat, int change) {
        return numbers + ((long) change << (4 * seat.index()));
    }

    static long with(long numbers, Seat seat, int number) {
        return plus(numbers, seat, number - get(numbers, seat));
    }

    /** Returns a bit for each seat whose number is above 0. */
    static int aboveZero(long numbers) {
        long bits = numbers | numbers >>> 2;
        bits = (bits | bits >>> 1) & ONES;
        // Each step closes the gaps between neighbouring groups of bits.
        bits = (bits | bits >>> 3) & 0x0303_0303_0303_0303L;
        bits = (bits | bits >>> 6) & 0x000F_000F_000F_000FL;
        bits = (bits | bits >>> 12) & 0x0000_00FF_0000_00FFL;
        return (int) (bits | bits >>> 24) & 0xFFFF;
    }

    /** Adds neighbouring seats into bytes, and then all the bytes with one multiplication. */
    static int sum(long numbers) {
        long pairs = (numbers & EVEN_SEATS) + ((numbers >>> 4) & EVEN_SEATS);
        return (int) ((pairs * 0x0101_0101_0101_0101L) >>> 56);
    }
}
