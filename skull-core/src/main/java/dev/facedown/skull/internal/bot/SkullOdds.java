package dev.facedown.skull.internal.bot;

import static java.util.Collections.frequency;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The casual bot's estimates of where the skulls are. A bidder must flip their own stack first, so a bidder's stack is
 * taken to be safe, except as often as bidders have been caught bluffing. Other stacks get fixed rules of thumb.
 */
final class SkullOdds {
    private final Set<Seat> biddersThisRound = new HashSet<>();
    private final Set<Seat> biddersFlippedThisRound = new HashSet<>();

    /** Lists a seat once for each round in which it bid and had a disc flipped. */
    private final List<Seat> biddersFlipped = new ArrayList<>();

    /** Lists a seat once for each round in which it bid and had its skull flipped. */
    private final List<Seat> biddersCaughtBluffing = new ArrayList<>();

    private int discsOnMats;
    private int challenges;
    private int topBidChallenges;

    void observe(SkullEvent event) {
        if (event instanceof SkullEvent.RoundStarted) {
            biddersThisRound.clear();
            biddersFlippedThisRound.clear();
            discsOnMats = 0;
        } else if (event instanceof SkullEvent.DiscPlaced) {
            discsOnMats++;
        } else if (event instanceof SkullEvent.ChallengeBegan challenge) {
            challenges++;
            topBidChallenges += challenge.bid() == discsOnMats ? 1 : 0;
        } else if (event instanceof SkullEvent.BidMade bid) {
            biddersThisRound.add(bid.seat());
        } else if (event instanceof SkullEvent.DiscFlipped flip && biddersThisRound.contains(flip.owner())) {
            if (biddersFlippedThisRound.add(flip.owner())) {
                biddersFlipped.add(flip.owner());
            }
            if (flip.disc() == Disc.SKULL) {
                biddersCaughtBluffing.add(flip.owner());
            }
        }
    }

    /** Returns the share of challenges that were for every disc on the mats. Such a bid hits any skull placed. */
    int topBidPercent() {
        return 100 * topBidChallenges / (challenges + 1);
    }

    /** A smoothed estimate: the table's rate has a prior of one in four, and is in turn the prior for the seat's. */
    private double bluffRate(Seat seat) {
        double table = (biddersCaughtBluffing.size() + 1.0) / (biddersFlipped.size() + 4);
        return (frequency(biddersCaughtBluffing, seat) + 3 * table) / (frequency(biddersFlipped, seat) + 3);
    }

    /** Returns the chance that a rival's top face-down disc is a flower. */
    double flowerOnTopChance(Player rival) {
        return allFlowersChance(rival, rival.flipped() + 1) / allFlowersChance(rival, rival.flipped());
    }

    /** Returns the chance of making a bid from an all-flower stack, by flipping the most trusted stacks first. */
    double bidSuccessChance(SkullView view, Player me, int bid) {
        List<Player> safestFirst = view.seats().stream()
                .filter(player -> !player.seat().equals(me.seat()) && player.placed() > 0)
                .sorted(Comparator.comparingDouble(player -> -flowerOnTopChance(player)))
                .toList();
        double chance = 1;
        int needed = bid - me.placed();
        for (Player rival : safestFirst) {
            int flips = Math.max(0, Math.min(needed, rival.placed()));
            chance *= allFlowersChance(rival, flips);
            needed -= flips;
        }
        return chance;
    }

    /** Returns the chance that this many discs from the top are all flowers. */
    private double allFlowersChance(Player rival, int depth) {
        List<Optional<Disc>> stack = rival.stack();
        int lastChance = stack.indexOf(Optional.of(Disc.LAST_CHANCE));
        int unknownDiscs = stack.size() - (lastChance >= 0 ? 1 : 0);
        int unknownDiscsFlipped = depth - (lastChance >= stack.size() - depth ? 1 : 0);
        return unknownDiscs == 0 ? 1 : 1 - skullInStackChance(rival) * unknownDiscsFlipped / unknownDiscs;
    }

    private double skullInStackChance(Player rival) {
        double stillOwned = 0.4 + 0.15 * rival.discs();
        if (rival.placed() >= rival.discs() && rival.discs() > 1) {
            return 0.95 * stillOwned;
        }
        if (rival.bid() > 0) {
            return bluffRate(rival.seat());
        }
        return (rival.hasPassed() ? 0.6 : 0.3 + 0.1 * rival.placed()) * stillOwned;
    }
}
