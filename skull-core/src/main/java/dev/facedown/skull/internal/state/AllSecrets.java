package dev.facedown.skull.internal.state;

import dev.facedown.table.Seat;

/** Every seat's {@link Secrets}, as a {@link PerSeat} of their codes. */
final class AllSecrets {

    static final long IN_HAND = 0;

    private static final long LOSS_BITS = PerSeat.each(SeatSet.CAPACITY, Secrets.FIRST_LOSS);

    private AllSecrets() {}

    static Secrets get(long codes, Seat seat) {
        return Secrets.ofCode(PerSeat.get(codes, seat));
    }

    static long with(long codes, Seat seat, Secrets secrets) {
        return PerSeat.with(codes, seat, secrets.code());
    }

    /** A lost skull's code has its top bit set. That bit is spread into a mask, which makes every other code 0. */
    static long withAllStacksTakenBack(long codes) {
        return codes & (((codes & LOSS_BITS) >>> 3) * 15);
    }
}
