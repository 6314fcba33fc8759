package dev.facedown.skull.internal.bot;

import static dev.facedown.skull.internal.bot.PlayerFacts.SKULL_GRADES;
import static dev.facedown.skull.internal.bot.Position.STANCES;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Seat;
import java.util.List;

/**
 * Encodes one seat's decision as inputs to a {@link Network}: one set of features for the situation, and one for each
 * move.
 *
 * <p>Players are described by where they sit relative to that seat and by what they did, never by seat number, so one
 * network serves any number of them. Opening discs are placed at once, so the order in which they arrive is left out.
 *
 * <p>The order and sizes of the features are the layout of the networks' data. After any change to them, update the row
 * counts and train again: see docs/bots.md.
 */
@SuppressWarnings("EnumOrdinal") // The published enums are frozen, and a test fails if their order changes.
public final class PositionFeatures implements DecisionFeatures {
    public static final int MOVE_ROWS = 103;
    public static final int SITUATION_ROWS = 2046;
    public static final int ROWS = MOVE_ROWS + SITUATION_ROWS;
    public static final int RELATIVE_SEATS = 5;

    private static final int PHASES = 5;

    private final Position position;
    private final PlayerFacts me;

    /** The seat itself, and then its rivals. */
    private final List<PlayerFacts> clockwise;

    private final boolean opening;
    private final boolean bidding;
    private int stillBidding;
    private int atMatchPoint;
    private int afterStarter;
    private int sureFlowers;
    private int flipped;

    public PositionFeatures(Position position, Seat seat) {
        this.position = position;
        me = position.of(seat);
        clockwise = position.clockwiseFrom(seat);
        opening = position.phase == Phase.OPENING;
        bidding = position.phase == Phase.BIDDING;
        for (int index = 1; index < clockwise.size(); index++) {
            PlayerFacts rival = clockwise.get(index);
            afterStarter = rival.seat.equals(position.starter) ? clockwise.size() - index : afterStarter;
            stillBidding += rival.in && !rival.passed ? 1 : 0;
            atMatchPoint += rival.in && rival.winsToMatchPoint == 0 ? 1 : 0;
            sureFlowers += rival.sureFlowers();
            flipped += rival.flipped;
        }
    }

    /** Returns whether the choice can matter: every blind pick is alike, and whoever names a starter is out. */
    public static boolean choiceMatters(SkullView view) {
        return view.legalCommands().size() > 1 && view.phase() != Phase.PICKING && view.phase() != Phase.NAMING;
    }

    public List<PlayerFacts> clockwise() {
        return clockwise;
    }

    /** Returns where a player of {@link #clockwise} sits: 0 here, 1 next, 2 second, 3 last, 4 anywhere between. */
    public int relativeSeat(int index) {
        return index == clockwise.size() - 1 ? 3 : index < 3 ? index : 4;
    }

    @Override
    public SparseFeatures situation(SkullPlace skull) {
        SparseFeatures f = new SparseFeatures(MOVE_ROWS, 14 + 7 * clockwise.size());
        describeSelf(f, skull);
        describeRound(f);
        describeHighBidder(f, skull);
        int block = f.nextBlock();
        for (int index = 0; index < clockwise.size(); index++) {
            f.rewind(block);
            describePlayer(f, clockwise.get(index), relativeSeat(index));
        }
        return f;
    }

    private void describeSelf(SparseFeatures f, SkullPlace skull) {
        boolean trap = skull.isOnMat();
        int toMatchPoint = me.winsToMatchPoint;
        boolean upToBid = position.rules.ownDiscs() == SkullRules.OwnDiscs.UP_TO_BID;
        f.fact(phase(), 3)
                .fact(skull.ordinal(), 6)
                .fact(me.placed, 5)
                .fact(upToBid)
                .add();
        f.fact(phase(), PHASES)
                .fact(trap)
                .fact(toMatchPoint, 3)
                .fact(stillBidding, 4)
                .add();
        f.fact(skull == SkullPlace.LOST)
                .fact(me.discs - 1, 4)
                .fact(toMatchPoint, 3)
                .fact(me.skullGrade(), SKULL_GRADES)
                .add();
        f.fact(position.highBid - me.placed + 1, 8)
                .fact(trap)
                .fact(toMatchPoint, 3)
                .addIf(bidding);
        f.fact(position.highBid - me.placed - sureFlowers + 3, 10)
                .fact(trap)
                .fact(phase() - 1, 3)
                .addIf(!opening && sureFlowers > 0);
    }

    private void describeRound(SparseFeatures f) {
        int rivals = clockwise.size() - 1;
        int bid = position.highBid;
        f.fact(phase(), PHASES).fact(rivals - 1, 6).fact(atMatchPoint, 4).add();
        f.fact(rivals - 4, 8).fact(afterStarter, 6).addIf(rivals > 3);
        f.fact(bid, 10).fact(position.discsOnMats - bid, 8).addIf(!opening);
        f.fact(bid - me.flipped - flipped - 1, 6).addIf(position.phase == Phase.FLIPPING);
        f.fact(phase(), PHASES).fact(me.discs - 1, 3).addIf(position.rules.lastChance());
    }

    private void describeHighBidder(SparseFeatures f, SkullPlace skull) {
        PlayerFacts high = position.highBidderOr(me);
        int safeForThem = high.placed + sureFlowers - high.sureFlowers() + me.sureFlowers();
        f.fact(high.bidBeyondStack(), 7)
                .fact(high.winsToMatchPoint, 3)
                .fact(skull.isOnMat())
                .fact(stillBidding - 1, 3)
                .addIf(bidding);
        f.fact(high.bid - safeForThem, 5)
                .fact(position.discsOnMats - high.bid - 1, 5)
                .fact(skull.isOnMat() ? 1 + me.placed - skull.height : 0, 3)
                .addIf(bidding);
    }

    private void describePlayer(SparseFeatures f, PlayerFacts player, int relativeSeat) {
        int stance = position.stance(player);
        boolean matchPoint = player.winsToMatchPoint == 0;
        boolean bidFirst = player.equals(position.firstBidder);
        boolean started = player.seat.equals(position.starter);
        f.fact(relativeSeat, RELATIVE_SEATS)
                .fact(player.discs - 1, 4)
                .fact(player.winsToMatchPoint, 3)
                .fact(player.skullGrade(), SKULL_GRADES)
                .add();
        f.fact(relativeSeat, RELATIVE_SEATS)
                .fact(player.placed - 1, 4)
                .fact(player.placed >= player.discs)
                .fact(stance, STANCES)
                .addIf(!opening);
        f.fact(relativeSeat, RELATIVE_SEATS)
                .fact(player.bidBeyondStack(), 7)
                .fact(player.bidsMade - 1, 3)
                .fact(matchPoint)
                .addIf(player.bid > 0);
        f.fact(relativeSeat, RELATIVE_SEATS)
                .fact(bidFirst)
                .fact(started)
                .fact(player.choseADiscard)
                .addIf(bidFirst || started || player.choseADiscard);
        f.fact(relativeSeat - 1, RELATIVE_SEATS - 1)
                .fact(player.flipped, 4)
                .fact(player.faceDown(), 5)
                .addIf(relativeSeat > 0 && position.phase == Phase.FLIPPING);
        f.fact(relativeSeat - 1, RELATIVE_SEATS - 1)
                .fact(matchPoint)
                .fact(stance, STANCES)
                .fact(player.skullGrade(), SKULL_GRADES)
                .addIf(relativeSeat > 0 && position.highBid > 0);
        f.fact(relativeSeat == 0)
                .fact(opening ? 0 : player.placed, 3)
                .fact(opening ? 0 : player.lastChanceHeight, 3)
                .addIf(player.holdsLastChance);
    }

    @Override
    public SparseFeatures[] moves(List<SkullCommand> commands) {
        SparseFeatures[] moves = new SparseFeatures[commands.size()];
        for (int index = 0; index < moves.length; index++) {
            moves[index] = move(commands.get(index));
        }
        return moves;
    }

    private SparseFeatures move(SkullCommand command) {
        SparseFeatures f = new SparseFeatures(0, 4);
        int bid = command instanceof SkullCommand.Bid made ? made.count() : 0;
        boolean flips = command instanceof SkullCommand.Flip;
        f.fact(moveKind(command), 6).addIf(bid == 0 && !flips);
        f.fact(bid == position.discsOnMats ? 0 : bid - position.highBid, 7).addIf(bid > 0);
        f.fact(bid - me.placed + 2, 12).addIf(bid > 0);
        if (command instanceof SkullCommand.Flip flip) {
            describeFlip(f, position.of(flip.seat()));
        }
        return f;
    }

    /** Returns 0 to 2 for placing each kind of disc, 3 or 4 for a discard, and 5 for anything else. */
    private static int moveKind(SkullCommand command) {
        if (command instanceof SkullCommand.Place place) {
            return place.disc().ordinal();
        }
        return command instanceof SkullCommand.Discard discard
                ? 3 + discard.disc().ordinal()
                : 5;
    }

    private void describeFlip(SparseFeatures f, PlayerFacts owner) {
        int skullGrade = owner.sureFlowers() > 0 ? PlayerFacts.NO_SKULL : owner.skullGrade();
        f.fact(relativeSeat(clockwise.indexOf(owner)) - 1, RELATIVE_SEATS - 1).add();
        f.fact(skullGrade, SKULL_GRADES).fact(owner.discs - 1, 4).add();
        f.fact(position.stance(owner), STANCES)
                .fact(owner.winsToMatchPoint == 0)
                .fact(owner.bidBeyondStack() - 1, 3)
                .add();
        f.fact(owner.faceDown() - 1, 4)
                .fact(owner.flipped, 3)
                .fact(owner.placed >= owner.discs)
                .add();
    }

    private int phase() {
        return position.phase.ordinal();
    }
}
