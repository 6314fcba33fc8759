package dev.facedown.skull.internal.state;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Discard;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.NameStarter;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.PickBlind;
import dev.facedown.skull.SkullCommand.Place;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An immutable list of commands. All but the rarest lists are made once, so that listing them allocates nothing. */
public final class CommandList extends AbstractList<SkullCommand> implements RandomAccess {

    private static final List<Bid> BIDS =
            IntStream.rangeClosed(1, Board.HIGHEST_BID).mapToObj(Bid::new).toList();

    private static final List<PickBlind> POSITIONS =
            IntStream.range(0, Board.DISCS_EACH).mapToObj(PickBlind::new).toList();

    /** By the hand. */
    private static final CommandList[] PLACES =
            Discs.all().map(hand -> each(hand.faces(), Place::new)).toArray(CommandList[]::new);

    /** For each hand in turn, a list for each highest bid from 0. One lookup is faster than two nested ones. */
    private static final CommandList[] PLACES_THEN_BIDS =
            Discs.all().flatMap(hand -> prefixes(places(hand), BIDS)).toArray(CommandList[]::new);

    /** By the high bid, and then by the number of raises. */
    private static final CommandList[][] PASS_THEN_RAISES = IntStream.rangeClosed(0, Board.HIGHEST_BID)
            .mapToObj(highBid -> prefixes(List.of(new Pass()), BIDS.subList(highBid, Board.HIGHEST_BID)))
            .map(lists -> lists.toArray(CommandList[]::new))
            .toArray(CommandList[][]::new);

    /** By the number of positions. */
    private static final CommandList[] PICKS = prefixes(List.of(), POSITIONS).toArray(CommandList[]::new);

    /** By the discs owned. */
    private static final CommandList[] DISCARDS =
            Discs.all().map(owned -> each(owned.faces(), Discard::new)).toArray(CommandList[]::new);

    /** Each is made on first use. Threads that race make equal lists, whose final fields make them safe to share. */
    private static final @Nullable CommandList[] FLIPS = new CommandList[1 << SeatSet.CAPACITY];

    private final SkullCommand[] row;
    private final int size;

    private CommandList(SkullCommand[] row, int size) {
        this.row = row;
        this.size = size;
    }

    /** Returns the first commands with none of the others, then with one, and so on. The lists share one array. */
    private static Stream<CommandList> prefixes(
            List<? extends SkullCommand> first, List<? extends SkullCommand> others) {
        SkullCommand[] row = Stream.concat(first.stream(), others.stream()).toArray(SkullCommand[]::new);
        return IntStream.rangeClosed(first.size(), row.length).mapToObj(size -> new CommandList(row, size));
    }

    /** Returns placing each face in a hand. */
    public static CommandList places(Discs hand) {
        return PLACES[hand.index()];
    }

    /** Returns placing each face in a hand, and then the bids from 1 up to the highest. */
    public static CommandList placesThenBids(Discs hand, int highest) {
        return PLACES_THEN_BIDS[hand.index() * (Board.HIGHEST_BID + 1) + highest];
    }

    /** Returns passing, and then the bids above the high bid up to the highest. */
    public static CommandList passThenRaises(int highBid, int highest) {
        return PASS_THEN_RAISES[highBid][highest - highBid];
    }

    /** Returns picking each position among this many discs. */
    public static CommandList picks(int discs) {
        return PICKS[discs];
    }

    /** Returns discarding each face among these discs. */
    public static CommandList discards(Discs owned) {
        return DISCARDS[owned.index()];
    }

    /** Returns naming each of these seats as the starter. That is rare, so the list is made each time. */
    public static CommandList namings(SeatSet seats) {
        return each(seats.toList(), NameStarter::new);
    }

    /** Returns flipping from each of these stacks. */
    public static CommandList flips(SeatSet stacks) {
        CommandList flips = FLIPS[stacks.mask()];
        if (flips == null) {
            flips = each(stacks.toList(), Flip::new);
            FLIPS[stacks.mask()] = flips;
        }
        return flips;
    }

    private static <T> CommandList each(List<T> options, Function<T, SkullCommand> command) {
        return new CommandList(options.stream().map(command).toArray(SkullCommand[]::new), options.size());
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
