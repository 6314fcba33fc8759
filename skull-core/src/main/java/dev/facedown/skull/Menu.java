package dev.facedown.skull;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A list of legal commands: the start of a ready-made row, so that listing them builds no command. */
final class Menu extends AbstractList<SkullCommand> implements RandomAccess {
    static final int MOST_BIDS = SkullRules.MOST_PLAYERS * Board.DISCS_EACH;

    private static final int DISC_SETS = 1 << Disc.values().length;
    private static final List<SkullCommand.Bid> BIDS =
            IntStream.rangeClosed(1, MOST_BIDS).mapToObj(SkullCommand.Bid::new).toList();

    private static final SkullCommand[][] PLACES_THEN_BIDS =
            rows(DISC_SETS, discs -> Stream.concat(discs(discs).map(SkullCommand.Place::new), BIDS.stream()));
    private static final SkullCommand[][] PASS_THEN_RAISES = rows(
            MOST_BIDS + 1,
            bid -> Stream.concat(
                    Stream.of(new SkullCommand.Pass()), BIDS.stream().skip(bid)));
    private static final SkullCommand[][] DISCARDS =
            rows(DISC_SETS, discs -> discs(discs).map(SkullCommand.Discard::new));
    private static final SkullCommand[] PICKS = IntStream.range(0, Board.DISCS_EACH)
            .mapToObj(SkullCommand.PickBlind::new)
            .toArray(SkullCommand[]::new);
    private static final Memo<SkullCommand[]> FLIPS = new Memo<>(
            SeatSet.COUNT,
            seats -> SeatSet.list(seats).stream().map(SkullCommand.Flip::new).toArray(SkullCommand[]::new));

    private final SkullCommand[] row;
    private final int size;

    private Menu(SkullCommand[] row, int size) {
        this.row = row;
        this.size = size;
    }

    private static SkullCommand[][] rows(int count, IntFunction<Stream<? extends SkullCommand>> row) {
        return IntStream.range(0, count)
                .mapToObj(index -> row.apply(index).toArray(SkullCommand[]::new))
                .toArray(SkullCommand[][]::new);
    }

    /** Returns a set of discs, as one bit each. */
    static int discs(boolean flower, boolean skull, boolean lastChance) {
        return (flower ? 1 : 0) | (skull ? 2 : 0) | (lastChance ? 4 : 0);
    }

    private static Stream<Disc> discs(int set) {
        return Stream.of(Disc.values()).filter(disc -> has(set, disc));
    }

    @SuppressWarnings("EnumOrdinal") // A published enum is frozen, and this spares each placing a branch.
    static boolean has(int discs, Disc disc) {
        return (discs & (1 << disc.ordinal())) != 0;
    }

    static Menu placeOrBid(int discs, int maxBid) {
        return new Menu(PLACES_THEN_BIDS[discs], Integer.bitCount(discs) + maxBid);
    }

    static Menu passOrRaise(int highBid, int maxBid) {
        return new Menu(PASS_THEN_RAISES[highBid], 1 + Math.max(0, maxBid - highBid));
    }

    static Menu flip(int seats) {
        return new Menu(FLIPS.get(seats), SeatSet.size(seats));
    }

    static Menu pickBlind(int discs) {
        return new Menu(PICKS, discs);
    }

    static Menu discard(boolean flower, boolean skull) {
        SkullCommand[] row = DISCARDS[discs(flower, skull, false)];
        return new Menu(row, row.length);
    }

    static Menu nameStarter(int seats) {
        SkullCommand[] row =
                SeatSet.list(seats).stream().map(SkullCommand.NameStarter::new).toArray(SkullCommand[]::new);
        return new Menu(row, row.length);
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public SkullCommand get(int index) {
        return row[Objects.checkIndex(index, size)];
    }
}
