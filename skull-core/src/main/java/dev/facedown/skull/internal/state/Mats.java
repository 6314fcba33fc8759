package dev.facedown.skull.internal.state;

import dev.facedown.skull.Disc;
import dev.facedown.table.Seat;
import org.jspecify.annotations.Nullable;

/**
 * What everyone can see of the stacks.
 *
 * @param placed each seat's count, packed by {@link PerSeat}, as {@code flipped} is
 * @param lastChanceHeight where the Last Chance disc lies in its holder's stack, from 1 at the bottom; 0 in hand
 */
record Mats(
        long placed,
        long flipped,
        @Nullable Seat skullOwner,
        @Nullable Seat lastChanceHolder,
        int lastChanceHeight) {

    static final Mats EMPTY = new Mats(0, 0, null, null, 0);

    /** The Last Chance disc stays with its holder. */
    Mats cleared() {
        return lastChanceHolder == null ? EMPTY : EMPTY.withLastChanceHolder(lastChanceHolder);
    }

    Mats withPlaced(Seat seat, Disc disc) {
        long more = PerSeat.plus(placed, seat, 1);
        int height = disc == Disc.LAST_CHANCE ? PerSeat.get(more, seat) : lastChanceHeight;
        return new Mats(more, flipped, skullOwner, lastChanceHolder, height);
    }

    Mats withFlipped(Seat owner, Disc disc) {
        Seat skull = disc == Disc.SKULL ? owner : skullOwner;
        return new Mats(placed, PerSeat.plus(flipped, owner, 1), skull, lastChanceHolder, lastChanceHeight);
    }

    Mats withoutStack(Seat seat) {
        int height = seat.equals(lastChanceHolder) ? 0 : lastChanceHeight;
        return new Mats(
                PerSeat.with(placed, seat, 0), PerSeat.with(flipped, seat, 0), skullOwner, lastChanceHolder, height);
    }

    Mats withLastChanceHolder(@Nullable Seat holder) {
        return new Mats(placed, flipped, skullOwner, holder, lastChanceHeight);
    }
}
