package dev.facedown.skull.internal.bot;

import static dev.facedown.skull.internal.bot.PlayerFacts.LAST_CHANCE_PLACES;
import static dev.facedown.skull.internal.bot.PlayerFacts.STANCES;
import static dev.facedown.skull.internal.bot.PlayerModel.SKULL_GRADES;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.skull.internal.bot.PlayerModel.Habit;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Encodes a decision as inputs to the {@link PolicyNetwork}: one set of features for the situation, and one for each
 * legal move.
 *
 * <p>Rivals are described by where they sit relative to the bot and by what they did, never by seat number. They all
 * share the same rows, which the network sums, so one network serves any number of players.
 *
 * <p>The order and sizes of the features are the layout of {@code strong.bin}. After any change to them, update the row
 * counts and train the network again: see docs/bots.md.
 */
@SuppressWarnings("EnumOrdinal") // The published enums are frozen, and a test fails if their order changes.
public final class PositionFeatures {
    public static final int SITUATION_ROWS = 2014;
    static final int MOVE_ROWS = 141;

    private static final int PHASES = 6;
    private static final int RELATIVE_SEATS = 4;
    private static final Habit[] HABITS = Habit.values();

    private final SkullView view;
    private final PlayerFacts me;
    private final List<PlayerFacts> rivals = new ArrayList<>();

    /** Where the bot's own skull lies in its stack, from 1 at the bottom, or 0 if it is not there. */
    private final int skullHeight;

    public PositionFeatures(SkullView view, PlayerModels playerModels) {
        this.view = view;
        Seat seat = (Seat) view.viewer();
        List<BidMade> bids = view.bids();
        List<Player> players = view.seats();
        me = new PlayerFacts(view, view.seat(seat), bids, playerModels.of(seat));
        for (int step = 1; step < players.size(); step++) {
            Player rival = players.get((seat.index() + step) % players.size());
            if (rival.status() == SkullView.Status.IN || rival.placed() > 0) {
                rivals.add(new PlayerFacts(view, rival, bids, playerModels.of(rival.seat())));
            }
        }
        skullHeight = view.seat(seat).stack().indexOf(Optional.of(Disc.SKULL)) + 1;
    }

    /** Returns whether the choice can matter: every blind pick is alike, and whoever names a starter is out. */
    public static boolean choiceMatters(SkullView view) {
        return view.legalCommands().size() > 1 && view.phase() != Phase.PICKING && view.phase() != Phase.NAMING;
    }

    public SparseFeatures situation() {
        SparseFeatures f = new SparseFeatures(0);
        describeSelf(f);
        describeRound(f);
        describeHighBidder(f);
        describeHabits(f);
        int block = f.nextBlock();
        for (int index = 0; index < rivals.size(); index++) {
            f.rewind(block);
            describeRival(f, rivals.get(index), relativeSeat(index));
        }
        return f;
    }

    private void describeSelf(SparseFeatures f) {
        boolean ownsSkull = !view.lost().contains(Disc.SKULL);
        boolean upToBid = view.rules().ownDiscs() == SkullRules.OwnDiscs.UP_TO_BID;
        f.fact(me.discs - 1, 4).fact(ownsSkull).fact(me.winsToMatchPoint, 3).add();
        f.fact(me.placed, 5).fact(skullHeight, 5).fact(upToBid).add();
        f.fact(me.model.skullGrade(), SKULL_GRADES)
                .fact(ownsSkull)
                .fact(me.model.choseADiscard())
                .add();
        f.fact(me.stance, STANCES).fact(me.bid, 8).add();
        f.fact(phase(), PHASES)
                .fact(skullHeight > 0)
                .fact(me.winsToMatchPoint, 3)
                .add();
        f.fact(me.lastChancePlace, LAST_CHANCE_PLACES)
                .fact(me.discs - 1, 3)
                .addIf(view.rules().lastChance());
    }

    private void describeRound(SparseFeatures f) {
        int afterStarter = 0;
        int stillBidding = 0;
        int atMatchPoint = 0;
        int discsOnMats = me.placed;
        int sureFlowers = me.placed;
        int flipped = me.placed - me.faceDown;
        for (int index = 0; index < rivals.size(); index++) {
            PlayerFacts rival = rivals.get(index);
            afterStarter = rival.seat.equals(view.starter()) ? rivals.size() - index : afterStarter;
            stillBidding += rival.passed ? 0 : 1;
            atMatchPoint += rival.winsToMatchPoint == 0 ? 1 : 0;
            discsOnMats += rival.placed;
            sureFlowers += rival.sureFlowers();
            flipped += rival.placed - rival.faceDown;
        }
        int bid = view.highBid();
        f.fact(phase(), PHASES).fact(rivals.size() - 1, 11).add();
        f.fact(rivals.size() - 1, 6).fact(afterStarter, 7).add();
        f.fact(bid, 12).fact(discsOnMats - bid, 12).add();
        f.fact(bid - sureFlowers + 3, 10).fact(skullHeight > 0).fact(phase(), 4).add();
        f.fact(stillBidding, 6).fact(atMatchPoint, 4).add();
        f.fact(bid - flipped - 1, 6).addIf(view.phase() == Phase.FLIPPING);
    }

    private void describeHighBidder(SparseFeatures f) {
        boolean bidding = view.phase() == Phase.BIDDING;
        PlayerFacts high = bidding ? rivals.get(indexOf(view.highBidder().orElseThrow())) : me;
        int sureFlowers = me.sureFlowers();
        for (PlayerFacts rival : rivals) {
            sureFlowers += rival.seat.equals(high.seat) ? rival.placed : rival.sureFlowers();
        }
        f.fact(high.winsToMatchPoint, 3)
                .fact(high.discs - 1, 4)
                .fact(high.model.skullGrade(), SKULL_GRADES)
                .addIf(bidding);
        f.fact(high.bidBeyondStack(), 8)
                .fact(high.winsToMatchPoint, 3)
                .fact(skullHeight > 0)
                .fact(high.bidsMade - 1, 3)
                .addIf(bidding);
        f.fact(high.bid - sureFlowers, 5)
                .fact(view.discsOnMats() - high.bid - 1, 5)
                .fact(skullHeight > 0)
                .addIf(bidding);
        f.fact(high.model.opportunities(Habit.JUMPS) / 2, 3)
                .fact(high.model.frequencyGrade(Habit.JUMPS), 4)
                .addIf(bidding);
    }

    /** How the rivals play, taken together, and how they have seen this seat play. */
    private void describeHabits(SparseFeatures f) {
        for (Habit habit : HABITS) {
            int opportunities = 0;
            int timesDone = 0;
            for (PlayerFacts rival : rivals) {
                opportunities += rival.model.opportunities(habit);
                timesDone += rival.model.timesDone(habit);
            }
            int evidence = opportunities < 3 ? 0 : opportunities < 8 ? 1 : opportunities < 20 ? 2 : 3;
            f.fact(evidence, 4)
                    .fact((8 * timesDone + 4) / (opportunities + 1), 8)
                    .add();
        }
        for (int pair = 0; pair < HABITS.length; pair += 2) {
            f.fact(me.model.frequencyGrade(HABITS[pair]), 4)
                    .fact(me.model.frequencyGrade(HABITS[pair + 1]), 4)
                    .add();
        }
    }

    private static void describeRival(SparseFeatures f, PlayerFacts rival, int relativeSeat) {
        int skullGrade = rival.model.skullGrade();
        f.fact(relativeSeat, RELATIVE_SEATS)
                .fact(rival.winsToMatchPoint, 3)
                .fact(rival.discs - 1, 4)
                .fact(rival.passed)
                .add();
        f.fact(relativeSeat, RELATIVE_SEATS)
                .fact(skullGrade, SKULL_GRADES)
                .fact(rival.model.choseADiscard())
                .fact(rival.placed >= rival.discs)
                .add();
        f.fact(relativeSeat, RELATIVE_SEATS)
                .fact(rival.stance, STANCES)
                .fact(rival.faceDown, 5)
                .add();
        f.fact(rival.stance, STANCES)
                .fact(rival.winsToMatchPoint, 3)
                .fact((skullGrade + 1) / 2, 4)
                .fact(rival.discs - 1, 4)
                .add();
        f.fact(relativeSeat, RELATIVE_SEATS)
                .fact(rival.bidBeyondStack(), 6)
                .fact(rival.passed)
                .fact(rival.bidsMade - 1, 3)
                .addIf(rival.bid > 0);
        f.fact(rival.lastChancePlace, LAST_CHANCE_PLACES).fact(rival.placed, 3).addIf(rival.lastChancePlace > 0);
    }

    /** Describes each legal command, in the view's order. */
    public SparseFeatures[] moves() {
        List<SkullCommand> legal = view.legalCommands();
        SparseFeatures[] moves = new SparseFeatures[legal.size()];
        Arrays.setAll(moves, index -> move(legal.get(index)));
        return moves;
    }

    private SparseFeatures move(SkullCommand command) {
        SparseFeatures f = new SparseFeatures(SITUATION_ROWS);
        int bid = command instanceof SkullCommand.Bid made ? made.count() : 0;
        boolean flips = command instanceof SkullCommand.Flip;
        f.fact(moveKind(command), 6).addIf(bid == 0 && !flips);
        f.fact(bid == view.discsOnMats() ? 0 : bid - view.highBid(), 7).addIf(bid > 0);
        f.fact(bid - me.placed + 2, 12).addIf(bid > 0);
        if (command instanceof SkullCommand.Flip flip) {
            int index = indexOf(flip.seat());
            describeFlip(f, rivals.get(index), relativeSeat(index));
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

    private static void describeFlip(SparseFeatures f, PlayerFacts owner, int relativeSeat) {
        int skullGrade = owner.sureFlowers() > 0 ? PlayerModel.NO_SKULL : owner.model.skullGrade();
        f.fact(skullGrade, SKULL_GRADES).fact(owner.discs - 1, 4).add();
        f.fact(owner.stance, STANCES).fact(owner.winsToMatchPoint, 3).add();
        f.fact(owner.faceDown - 1, 4)
                .fact(owner.placed - owner.faceDown, 3)
                .fact(owner.placed >= owner.discs)
                .add();
        f.fact(relativeSeat, RELATIVE_SEATS)
                .fact(owner.bid == 0 ? 0 : 1 + owner.bidBeyondStack(), 6)
                .add();
        Habit habit = owner.bid > 0 ? Habit.BIDS_ON_A_SKULL : Habit.KEEPS_QUIET_ON_A_SKULL;
        f.fact(owner.model.opportunities(habit) / 2, 4)
                .fact(owner.model.frequencyGrade(habit), 4)
                .add();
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

    /** Returns where a rival sits, clockwise from the bot: 0 next, 1 second, 2 further on, 3 last. */
    private int relativeSeat(int index) {
        return index == rivals.size() - 1 ? RELATIVE_SEATS - 1 : Math.min(index, RELATIVE_SEATS - 2);
    }
}
