package dev.facedown.skull.internal.state;

import dev.facedown.skull.Disc;
import dev.facedown.table.Seat;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What everyone can see in front of each player: their discs, their stack and their successes. It belongs to one
 * {@link Board}, and changes only while that may.
 */
final class Mats {

    // A count for each seat, packed by PerSeat.
    private long discs;
    private long wins;
    private long placed;
    private long flipped;

    private @Nullable Seat skullOwner;
    private @Nullable Seat lastChanceHolder;

    /** Where the Last Chance disc lies in its holder's stack, from 1 at the bottom; 0 in hand. */
    private int lastChanceHeight;

    Mats(
            long discs,
            long wins,
            long placed,
            long flipped,
            @Nullable Seat skullOwner,
            @Nullable Seat lastChanceHolder,
            int lastChanceHeight) {
        this.discs = discs;
        this.wins = wins;
        this.placed = placed;
        this.flipped = flipped;
        this.skullOwner = skullOwner;
        this.lastChanceHolder = lastChanceHolder;
        this.lastChanceHeight = lastChanceHeight;
    }

    static Mats atStart(int players) {
        return new Mats(PerSeat.each(players, Board.DISCS_EACH), 0, 0, 0, null, null, 0);
    }

    Mats copy() {
        return new Mats(discs, wins, placed, flipped, skullOwner, lastChanceHolder, lastChanceHeight);
    }

    long discs() {
        return discs;
    }

    long wins() {
        return wins;
    }

    long placed() {
        return placed;
    }

    long flipped() {
        return flipped;
    }

    @Nullable
    Seat skullOwner() {
        return skullOwner;
    }

    @Nullable
    Seat lastChanceHolder() {
        return lastChanceHolder;
    }

    int lastChanceHeight() {
        return lastChanceHeight;
    }

    void setDiscs(Seat seat, int count) {
        discs = PerSeat.with(discs, seat, count);
    }

    void setWins(Seat seat, int count) {
        wins = PerSeat.with(wins, seat, count);
    }

    void place(Seat seat, Disc disc) {
        placed = PerSeat.plus(placed, seat, 1);
        if (disc == Disc.LAST_CHANCE) {
            lastChanceHeight = PerSeat.get(placed, seat);
        }
    }

    void flip(Seat owner, Disc disc) {
        flipped = PerSeat.plus(flipped, owner, 1);
        if (disc == Disc.SKULL) {
            skullOwner = owner;
        }
    }

    void takeBackStack(Seat seat) {
        placed = PerSeat.with(placed, seat, 0);
        flipped = PerSeat.with(flipped, seat, 0);
        if (seat.equals(lastChanceHolder)) {
            lastChanceHeight = 0;
        }
    }

    /** The Last Chance disc stays with its holder. */
    void takeBackAllStacks() {
        placed = 0;
        flipped = 0;
        skullOwner = null;
        lastChanceHeight = 0;
    }

    void giveLastChance(Seat holder) {
        lastChanceHolder = holder;
    }

    void returnLastChance() {
        lastChanceHolder = null;
    }

    private List<?> fields() {
        return Arrays.asList(discs, wins, placed, flipped, skullOwner, lastChanceHolder, lastChanceHeight);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Mats that && fields().equals(that.fields());
    }

    @Override
    public int hashCode() {
        return fields().hashCode();
    }
}
