package dev.facedown.skull.bot;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;

/** One player's part in this round, in the small numbers that {@link Position} combines into features. */
final class Mat {
    static final int STANCES = 8;
    static final int LAST_CHANCE_PLACES = 4;
    private static final int LAST_CHANCE_ON_TOP = 3;

    final Seat seat;
    final Read read;
    final int discs;
    final int placed;
    final int faceDown;
    final int bid;
    final int bidsMade;
    final boolean passed;

    /** The successes that they need before the one that would win: 0 at match point. */
    final int toGo;

    /** How they stand in the bidding: silent, passed, bid and passed, outbid or ahead, and whether they opened it. */
    final int stance;

    /** Where their Last Chance disc is: nowhere, in hand, out of reach in the stack, or next to be flipped. */
    final int lastChance;

    Mat(SkullView view, Player player, List<BidMade> bids, Read read) {
        // Who was quickest to open tells nothing, and must not change a choice.
        boolean opening = view.phase() == Phase.OPENING;
        this.seat = player.seat();
        this.read = read;
        discs = player.discs();
        placed = opening ? 0 : player.placed();
        faceDown = placed - player.flipped();
        bid = player.bid();
        bidsMade = bid == 0 ? 0 : countOwn(bids);
        passed = player.hasPassed() || (!bids.isEmpty() && player.status() != SkullView.Status.IN);
        toGo = view.rules().winsNeeded() - player.wins() - 1;
        stance = stance(view.highBid(), bids);
        lastChance = !player.hasLastChance() ? 0 : opening ? 1 : lastChancePlace(player);
    }

    private int countOwn(List<BidMade> bids) {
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

    private int lastChancePlace(Player player) {
        int height = player.stack().indexOf(Optional.of(Disc.LAST_CHANCE)) + 1;
        return height == 0 ? 1 : height == faceDown ? LAST_CHANCE_ON_TOP : 2;
    }

    /** Returns how many of their discs are known to be safe to flip. */
    int sureFlowers() {
        if (read.skullGrade() == Read.NO_SKULL) {
            return faceDown;
        }
        return lastChance == LAST_CHANCE_ON_TOP ? 1 : 0;
    }

    /** Returns how far their bid goes beyond their own stack, from 0 for a bid below it. */
    int reach() {
        return Math.max(0, bid - placed + 1);
    }
}
