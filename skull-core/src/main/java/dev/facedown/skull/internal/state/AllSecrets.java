package dev.facedown.skull.internal.state;

import dev.facedown.skull.Disc;
import dev.facedown.table.Seat;

/** Every seat's {@link Secrets}, as a {@link PerSeat} of their codes. */
final class AllSecrets {

    static final long IN_HAND = 0;

    private static final long LOSS_BITS = PerSeat.each(SeatSet.CAPACITY, Secrets.FIRST_LOSS);

    private AllSecrets() {}

    static Secrets get(long codes, Seat seat) {
        return Secrets.ofCode(PerSeat.get(codes, seat));
    }

    static long withPlaced(long codes, Seat seat, Disc disc, int height) {
        return movedFromHand(codes, seat, disc, Secrets.atHeight(height));
    }

    /** The seat must have taken its stack back. */
    static long withLost(long codes, Seat seat, Disc disc, int earlierLosses) {
        return movedFromHand(codes, seat, disc, Secrets.lostAs(earlierLosses));
    }

    /** In hand the code is 0. Adding to it needs no branch on the face, which random play would often mispredict. */
    @SuppressWarnings("EnumOrdinal") // The enum is frozen, and only the skull's ordinal is odd.
    private static long movedFromHand(long codes, Seat seat, Disc disc, Secrets ifSkull) {
        int allOnesIfSkull = -(disc.ordinal() & 1);
        return PerSeat.plus(codes, seat, ifSkull.code() & allOnesIfSkull);
    }

    static long withStackTakenBack(long codes, Seat seat) {
        return PerSeat.with(codes, seat, PerSeat.get(withAllStacksTakenBack(codes), seat));
    }

    /** A lost skull's code has its top bit set. That bit is spread into a mask, which makes every other code 0. */
    static long withAllStacksTakenBack(long codes) {
        return codes & (((codes & LOSS_BITS) >>> 3) * 15);
    }
}
