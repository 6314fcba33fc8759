package dev.facedown.skull.bot;

import static dev.facedown.skull.bot.Mat.LAST_CHANCE_PLACES;
import static dev.facedown.skull.bot.Mat.STANCES;
import static dev.facedown.skull.bot.Read.SKULL_GRADES;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.skull.bot.Read.Habit;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * A decision as the strong bot's {@link Network} sees it: features of the situation, and of each move. Rivals are
 * described by where they sit and what they did, never by seat number, so one network serves any number of players.
 * Any change here needs the network trained again.
 */
@SuppressWarnings("EnumOrdinal") // The published enums are frozen, and a test would notice another order.
final class Position {
    static final int SITUATION_ROWS = 2014;
    static final int MOVE_ROWS = 141;

    private static final int PHASES = 6;
    private static final int PLACES = 4;
    private static final Habit[] HABITS = Habit.values();

    private final SkullView view;
    private final Mat me;
    private final List<Mat> rivals = new ArrayList<>();
    private final int skullHeight;

    Position(SkullView view, Reads reads) {
        this.view = view;
        Seat seat = (Seat) view.viewer();
        List<BidMade> bids = view.bids();
        List<Player> players = view.seats();
        me = new Mat(view, view.seat(seat), bids, reads.of(seat));
        for (int step = 1; step < players.size(); step++) {
            Player rival = players.get((seat.index() + step) % players.size());
            if (rival.status() == SkullView.Status.IN || rival.placed() > 0) {
                rivals.add(new Mat(view, rival, bids, reads.of(rival.seat())));
            }
        }
        skullHeight = view.seat(seat).stack().indexOf(Optional.of(Disc.SKULL)) + 1;
    }

    /** Returns whether the choice can matter: every blind pick is alike, and whoever names a starter is out. */
    static boolean needsThought(SkullView view) {
        return view.legalCommands().size() > 1 && view.phase() != Phase.PICKING && view.phase() != Phase.NAMING;
    }

    Features situation() {
        Features f = new Features(0);
        describeSelf(f);
        describeRound(f);
        describeHighBidder(f);
        describeHabits(f);
        int block = f.block();
        for (int index = 0; index < rivals.size(); index++) {
            f.rewind(block);
            describeRival(f, rivals.get(index), place(index));
        }
        return f;
    }

    private void describeSelf(Features f) {
        boolean ownsSkull = !view.lost().contains(Disc.SKULL);
        boolean upToBid = view.rules().ownDiscs() == SkullRules.OwnDiscs.UP_TO_BID;
        f.of(me.discs - 1, 4).of(ownsSkull).of(me.toGo, 3).add();
        f.of(me.placed, 5).of(skullHeight, 5).of(upToBid).add();
        f.of(me.read.skullGrade(), SKULL_GRADES)
                .of(ownsSkull)
                .of(me.read.choseALoss())
                .add();
        f.of(me.stance, STANCES).of(me.bid, 8).add();
        f.of(phase(), PHASES).of(skullHeight > 0).of(me.toGo, 3).add();
        f.of(me.lastChance, LAST_CHANCE_PLACES)
                .of(me.discs - 1, 3)
                .addIf(view.rules().lastChance());
    }

    private void describeRound(Features f) {
        int afterStarter = 0;
        int stillBidding = 0;
        int atMatchPoint = 0;
        int discsOnMats = me.placed;
        int sureFlowers = me.placed;
        int flipped = me.placed - me.faceDown;
        for (int index = 0; index < rivals.size(); index++) {
            Mat rival = rivals.get(index);
            afterStarter = rival.seat.equals(view.starter()) ? rivals.size() - index : afterStarter;
            stillBidding += rival.passed ? 0 : 1;
            atMatchPoint += rival.toGo == 0 ? 1 : 0;
            discsOnMats += rival.placed;
            sureFlowers += rival.sureFlowers();
            flipped += rival.placed - rival.faceDown;
        }
        int bid = view.highBid();
        f.of(phase(), PHASES).of(rivals.size() - 1, 11).add();
        f.of(rivals.size() - 1, 6).of(afterStarter, 7).add();
        f.of(bid, 12).of(discsOnMats - bid, 12).add();
        f.of(bid - sureFlowers + 3, 10).of(skullHeight > 0).of(phase(), 4).add();
        f.of(stillBidding, 6).of(atMatchPoint, 4).add();
        f.of(bid - flipped - 1, 6).addIf(view.phase() == Phase.FLIPPING);
    }

    private void describeHighBidder(Features f) {
        boolean bidding = view.phase() == Phase.BIDDING;
        Mat high = bidding ? rivals.get(indexOf(view.highBidder().orElseThrow())) : me;
        int sureFlowers = me.sureFlowers();
        for (Mat rival : rivals) {
            sureFlowers += rival.seat.equals(high.seat) ? rival.placed : rival.sureFlowers();
        }
        f.of(high.toGo, 3)
                .of(high.discs - 1, 4)
                .of(high.read.skullGrade(), SKULL_GRADES)
                .addIf(bidding);
        f.of(high.reach(), 8)
                .of(high.toGo, 3)
                .of(skullHeight > 0)
                .of(high.bidsMade - 1, 3)
                .addIf(bidding);
        f.of(high.bid - sureFlowers, 5)
                .of(view.discsOnMats() - high.bid - 1, 5)
                .of(skullHeight > 0)
                .addIf(bidding);
        f.of(high.read.chances(Habit.JUMPS) / 2, 3)
                .of(high.read.rate(Habit.JUMPS), 4)
                .addIf(bidding);
    }

    /** How the rivals play, taken together, and how they have seen this seat play. */
    private void describeHabits(Features f) {
        for (Habit habit : HABITS) {
            int chances = 0;
            int taken = 0;
            for (Mat rival : rivals) {
                chances += rival.read.chances(habit);
                taken += rival.read.taken(habit);
            }
            int evidence = chances < 3 ? 0 : chances < 8 ? 1 : chances < 20 ? 2 : 3;
            f.of(evidence, 4).of((8 * taken + 4) / (chances + 1), 8).add();
        }
        for (int pair = 0; pair < HABITS.length; pair += 2) {
            f.of(me.read.rate(HABITS[pair]), 4)
                    .of(me.read.rate(HABITS[pair + 1]), 4)
                    .add();
        }
    }

    private static void describeRival(Features f, Mat rival, int place) {
        int skullGrade = rival.read.skullGrade();
        f.of(place, PLACES)
                .of(rival.toGo, 3)
                .of(rival.discs - 1, 4)
                .of(rival.passed)
                .add();
        f.of(place, PLACES)
                .of(skullGrade, SKULL_GRADES)
                .of(rival.read.choseALoss())
                .of(rival.placed >= rival.discs)
                .add();
        f.of(place, PLACES).of(rival.stance, STANCES).of(rival.faceDown, 5).add();
        f.of(rival.stance, STANCES)
                .of(rival.toGo, 3)
                .of((skullGrade + 1) / 2, 4)
                .of(rival.discs - 1, 4)
                .add();
        f.of(place, PLACES)
                .of(rival.reach(), 6)
                .of(rival.passed)
                .of(rival.bidsMade - 1, 3)
                .addIf(rival.bid > 0);
        f.of(rival.lastChance, LAST_CHANCE_PLACES).of(rival.placed, 3).addIf(rival.lastChance > 0);
    }

    /** Describes each legal command, in the view's order. */
    Features[] moves() {
        List<SkullCommand> legal = view.legalCommands();
        Features[] moves = new Features[legal.size()];
        Arrays.setAll(moves, index -> move(legal.get(index)));
        return moves;
    }

    private Features move(SkullCommand command) {
        Features f = new Features(SITUATION_ROWS);
        int bid = command instanceof SkullCommand.Bid made ? made.count() : 0;
        boolean flips = command instanceof SkullCommand.Flip;
        f.of(plainMove(command), 6).addIf(bid == 0 && !flips);
        f.of(bid == view.discsOnMats() ? 0 : bid - view.highBid(), 7).addIf(bid > 0);
        f.of(bid - me.placed + 2, 12).addIf(bid > 0);
        if (command instanceof SkullCommand.Flip flip) {
            int index = indexOf(flip.seat());
            describeFlip(f, rivals.get(index), place(index));
        }
        return f;
    }

    private static int plainMove(SkullCommand command) {
        if (command instanceof SkullCommand.Place place) {
            return place.disc().ordinal();
        }
        return command instanceof SkullCommand.Discard discard
                ? 3 + discard.disc().ordinal()
                : 5;
    }

    private static void describeFlip(Features f, Mat owner, int place) {
        int skullGrade = owner.sureFlowers() > 0 ? Read.NO_SKULL : owner.read.skullGrade();
        f.of(skullGrade, SKULL_GRADES).of(owner.discs - 1, 4).add();
        f.of(owner.stance, STANCES).of(owner.toGo, 3).add();
        f.of(owner.faceDown - 1, 4)
                .of(owner.placed - owner.faceDown, 3)
                .of(owner.placed >= owner.discs)
                .add();
        f.of(place, PLACES).of(owner.bid == 0 ? 0 : 1 + owner.reach(), 6).add();
        Habit tell = owner.bid > 0 ? Habit.BIDS_ON_A_SKULL : Habit.KEEPS_QUIET_ON_A_SKULL;
        f.of(owner.read.chances(tell) / 2, 4).of(owner.read.rate(tell), 4).add();
    }

    private int phase() {
        return view.phase().ordinal();
    }

    private int indexOf(Seat seat) {
        int index = 0;
        while (!rivals.get(index).seat.equals(seat)) {
            index++;
        }
        return index;
    }

    /** Where a rival sits, going clockwise: next, second, further on, or last. */
    private int place(int index) {
        return index == rivals.size() - 1 ? PLACES - 1 : Math.min(index, PLACES - 2);
    }
}
