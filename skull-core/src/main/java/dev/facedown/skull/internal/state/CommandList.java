package dev.facedown.skull.internal.state;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.Place;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An immutable list that is a prefix of a precomputed array, so that listing the commonest commands creates none. */
public final class CommandList extends AbstractList<SkullCommand> implements RandomAccess {

    private static final List<Bid> BIDS =
            IntStream.rangeClosed(1, Board.HIGHEST_BID).mapToObj(Bid::new).toList();

    private static final SkullCommand[][] PLACES_THEN_BIDS = Discs.all()
            .map(hand -> row(hand.faces().stream().map(Place::new), BIDS.stream()))
            .toArray(SkullCommand[][]::new);

    private static final SkullCommand[][] PASS_THEN_RAISES = IntStream.rangeClosed(0, Board.HIGHEST_BID)
            .mapToObj(highBid -> row(Stream.of(new Pass()), BIDS.stream().skip(highBid)))
            .toArray(SkullCommand[][]::new);

    /** Each is made on first use. Threads that race make equal lists, whose final fields make them safe to share. */
    private static final @Nullable CommandList[] FLIPS = new CommandList[1 << SeatSet.CAPACITY];

    private final SkullCommand[] row;
    private final int size;

    private CommandList(SkullCommand[] row, int size) {
        this.row = row;
        this.size = size;
    }

    private static SkullCommand[] row(Stream<? extends SkullCommand> first, Stream<? extends SkullCommand> then) {
        return Stream.concat(first, then).toArray(SkullCommand[]::new);
    }

    /** Returns placing each face in a hand, and then the bids from 1 up to the highest, which may be 0. */
    public static List<SkullCommand> placesThenBids(Discs hand, int highest) {
        return new CommandList(PLACES_THEN_BIDS[hand.index()], hand.faceCount() + highest);
    }

    /** Returns passing, and then the bids above the high bid up to the highest. */
    public static List<SkullCommand> passThenRaises(int highBid, int highest) {
        return new CommandList(PASS_THEN_RAISES[highBid], 1 + highest - highBid);
    }

    /** Returns flipping from each of these stacks. */
    public static List<SkullCommand> flips(SeatSet stacks) {
        CommandList flips = FLIPS[stacks.index()];
        if (flips == null) {
            flips = each(stacks.toList(), Flip::new);
            FLIPS[stacks.index()] = flips;
        }
        return flips;
    }

    /** Returns a command for each of some options. These are rarer, and are made each time. */
    public static <T> CommandList each(List<T> options, Function<T, SkullCommand> command) {
        SkullCommand[] row = new SkullCommand[options.size()];
        for (int i = 0; i < row.length; i++) {
            row[i] = command.apply(options.get(i));
        }
        return new CommandList(row, row.length);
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
