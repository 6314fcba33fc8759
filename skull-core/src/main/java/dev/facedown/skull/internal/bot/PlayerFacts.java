package dev.facedown.skull.internal.bot;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;

/** One player's state in this round, as the small integers that {@link PositionFeatures} crosses into features. */
final class PlayerFacts {
    static final int STANCES = 8;
    static final int LAST_CHANCE_PLACES = 4;
    private static final int LAST_CHANCE_ON_TOP = 3;

    final Seat seat;
    final PlayerModel model;
    final int discs;
    final int placed;
    final int faceDown;
    final int bid;
    final int bidsMade;
    final boolean passed;

    /** The successes that they need before the one that would win: 0 at match point. */
    final int winsToMatchPoint;

    /**
     * Where they stand in the bidding: 0 yet to speak, 1 passed without a bid, 2 bid and then passed, 3 outbid, 4 high
     * bidder. 5 to 7 are 2 to 4 for the player who opened the bidding.
     */
    final int stance;

    /** Where their Last Chance disc is: 0 not held, 1 in hand, 2 elsewhere in the stack, 3 next to be flipped. */
    final int lastChancePlace;

    PlayerFacts(SkullView view, Player player, List<BidMade> bids, PlayerModel model) {
        // Opening discs are placed simultaneously, so the order in which they arrive must not change a choice.
        boolean opening = view.phase() == Phase.OPENING;
        this.seat = player.seat();
        this.model = model;
        discs = player.discs();
        placed = opening ? 0 : player.placed();
        faceDown = placed - player.flipped();
        bid = player.bid();
        bidsMade = bid == 0 ? 0 : countOwnBids(bids);
        passed = player.hasPassed() || (!bids.isEmpty() && player.status() != SkullView.Status.IN);
        winsToMatchPoint = view.rules().winsNeeded() - player.wins() - 1;
        stance = stance(view.highBid(), bids);
        lastChancePlace = !player.hasLastChance() ? 0 : opening ? 1 : findLastChance(player);
    }

    private int countOwnBids(List<BidMade> bids) {
        int count = 0;
        for (BidMade made : bids) {
            count += made.seat().equals(seat) ? 1 : 0;
        }
        return count;
    }

    private int stance(int highBid, List<BidMade> bids) {
        if (bid == 0) {
            return passed ? 1 : 0;
        }
        int standing = passed ? 2 : bid < highBid ? 3 : 4;
        return bids.get(0).seat().equals(seat) ? standing + 3 : standing;
    }

    private int findLastChance(Player player) {
        int height = player.stack().indexOf(Optional.of(Disc.LAST_CHANCE)) + 1;
        return height == 0 ? 1 : height == faceDown ? LAST_CHANCE_ON_TOP : 2;
    }

    /** Returns how many of their discs are known to be safe to flip. */
    int sureFlowers() {
        if (model.skullGrade() == PlayerModel.NO_SKULL) {
            return faceDown;
        }
        return lastChancePlace == LAST_CHANCE_ON_TOP ? 1 : 0;
    }

    /** Returns 0 for a bid below the size of their stack, 1 for a bid equal to it, and so on upwards. */
    int bidBeyondStack() {
        return Math.max(0, bid - placed + 1);
    }
}
