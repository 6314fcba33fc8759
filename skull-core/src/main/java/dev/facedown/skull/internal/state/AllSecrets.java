package dev.facedown.skull.internal.state;

import dev.facedown.table.Seat;

/** Every seat's {@link Secrets}, as a {@link PerSeat} of their codes. */
record AllSecrets(long codes) {

    static final AllSecrets IN_HAND = new AllSecrets(0);

    private static final long LOSS_BITS = PerSeat.each(SeatSet.CAPACITY, Secrets.FIRST_LOSS);

    Secrets of(Seat seat) {
        return Secrets.ofCode(PerSeat.get(codes, seat));
    }

    AllSecrets with(Seat seat, Secrets secrets) {
        return new AllSecrets(PerSeat.with(codes, seat, secrets.code()));
    }

    /** A lost skull's code has its top bit set. That bit is spread into a mask, which makes every other code 0. */
    AllSecrets withAllStacksTakenBack() {
        return new AllSecrets(codes & (((codes & LOSS_BITS) >>> 3) * 15));
    }

    @Override
    public String toString() {
        return "AllSecrets";
    }
}
