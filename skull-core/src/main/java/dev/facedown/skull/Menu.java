package dev.facedown.skull;

import dev.facedown.table.Seat;
import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A list of legal commands: one bit for each of a fixed row, so that listing them builds no command. */
final class Menu extends AbstractList<SkullCommand> implements RandomAccess {
    static final int MOST_BIDS = SkullRules.MOST_PLAYERS * Board.DISCS_EACH;
    private static final Disc[] DISCS = Disc.values();
    private static final int PASS = DISCS.length;

    private static final SkullCommand[] TURNS = row(PASS + 1 + MOST_BIDS, Menu::turn);
    private static final SkullCommand[] FLIPS = row(SkullRules.MOST_PLAYERS, i -> new SkullCommand.Flip(Seat.of(i)));
    private static final SkullCommand[] PICKS = row(Board.DISCS_EACH, SkullCommand.PickBlind::new);
    private static final SkullCommand[] DISCARDS = row(DISCS.length, i -> new SkullCommand.Discard(DISCS[i]));
    private static final SkullCommand[] NAMES =
            row(SkullRules.MOST_PLAYERS, i -> new SkullCommand.NameStarter(Seat.of(i)));

    private final SkullCommand[] row;
    private final long offered;

    private Menu(SkullCommand[] row, long offered) {
        this.row = row;
        this.offered = offered;
    }

    private static SkullCommand[] row(int length, IntFunction<SkullCommand> command) {
        return IntStream.range(0, length).mapToObj(command).toArray(SkullCommand[]::new);
    }

    private static SkullCommand turn(int index) {
        if (index < PASS) {
            return new SkullCommand.Place(DISCS[index]);
        }
        return index == PASS ? new SkullCommand.Pass() : new SkullCommand.Bid(index - PASS);
    }

    static int discs(boolean flower, boolean skull, boolean lastChance) {
        return (flower ? 1 : 0) | (skull ? 2 : 0) | (lastChance ? 4 : 0);
    }

    static Menu placeOrBid(int discs, int maxBid) {
        return new Menu(TURNS, discs | bids(maxBid));
    }

    static Menu passOrRaise(int highBid, int maxBid) {
        return new Menu(TURNS, (1L << PASS) | (bids(maxBid) & ~bids(highBid)));
    }

    static Menu flip(int seats) {
        return new Menu(FLIPS, seats);
    }

    static Menu pickBlind(int discs) {
        return new Menu(PICKS, (1L << discs) - 1);
    }

    static Menu discard(boolean flower, boolean skull) {
        return new Menu(DISCARDS, discs(flower, skull, false));
    }

    static Menu nameStarter(int seats) {
        return new Menu(NAMES, seats);
    }

    private static long bids(int upTo) {
        return ((1L << upTo) - 1) << (PASS + 1);
    }

    @Override
    public int size() {
        return Long.bitCount(offered);
    }

    @Override
    public SkullCommand get(int index) {
        long rest = offered;
        for (int skipped = Objects.checkIndex(index, size()); skipped > 0; skipped--) {
            rest &= rest - 1;
        }
        return row[Long.numberOfTrailingZeros(rest)];
    }
}
