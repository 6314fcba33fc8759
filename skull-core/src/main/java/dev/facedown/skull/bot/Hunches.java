package dev.facedown.skull.bot;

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

/** Where the casual bot suspects skulls: not under a bidder, who would flip it, unless bidders were caught at it. */
final class Hunches {
    private final Set<Seat> biddersThisRound = new HashSet<>();
    private final Set<Seat> testedThisRound = new HashSet<>();

    /** A seat is listed once for each round in which it bid and had a disc flipped, or a skull. */
    private final List<Seat> tested = new ArrayList<>();

    private final List<Seat> caught = new ArrayList<>();

    private int discsOnMats;
    private int challenges;
    private int greedyChallenges;

    void observe(SkullEvent event) {
        if (event instanceof SkullEvent.RoundStarted) {
            biddersThisRound.clear();
            testedThisRound.clear();
            discsOnMats = 0;
        } else if (event instanceof SkullEvent.DiscPlaced) {
            discsOnMats++;
        } else if (event instanceof SkullEvent.ChallengeBegan challenge) {
            challenges++;
            greedyChallenges += challenge.bid() == discsOnMats ? 1 : 0;
        } else if (event instanceof SkullEvent.BidMade bid) {
            biddersThisRound.add(bid.seat());
        } else if (event instanceof SkullEvent.DiscFlipped flip && biddersThisRound.contains(flip.owner())) {
            if (testedThisRound.add(flip.owner())) {
                tested.add(flip.owner());
            }
            if (flip.disc() == Disc.SKULL) {
                caught.add(flip.owner());
            }
        }
    }

    /** Returns how often this table bids everything, which no skull of ours can then escape. */
    int greedPercent() {
        return 100 * greedyChallenges / (challenges + 1);
    }

    /** Starts from one bid in four, and moves towards what the table, and then this seat, has shown. */
    private double bluffRate(Seat seat) {
        double table = (caught.size() + 1.0) / (tested.size() + 4);
        return (frequency(caught, seat) + 3 * table) / (frequency(tested, seat) + 3);
    }

    /** Returns the chance that a rival's top face-down disc is a flower. */
    double flowerOnTop(Player rival) {
        return flowers(rival, rival.flipped() + 1) / flowers(rival, rival.flipped());
    }

    /** Returns the chance of making a bid from an all-flower stack, by flipping the most trusted stacks first. */
    double success(SkullView view, Player me, int bid) {
        List<Player> safestFirst = view.seats().stream()
                .filter(player -> !player.seat().equals(me.seat()) && player.placed() > 0)
                .sorted(Comparator.comparingDouble(player -> -flowerOnTop(player)))
                .toList();
        double chance = 1;
        int needed = bid - me.placed();
        for (Player rival : safestFirst) {
            int flips = Math.max(0, Math.min(needed, rival.placed()));
            chance *= flowers(rival, flips);
            needed -= flips;
        }
        return chance;
    }

    /** Returns the chance that this many discs from the top are all flowers. */
    private double flowers(Player rival, int depth) {
        List<Optional<Disc>> stack = rival.stack();
        int lastChance = stack.indexOf(Optional.of(Disc.LAST_CHANCE));
        int suspects = stack.size() - (lastChance >= 0 ? 1 : 0);
        int suspectsFlipped = depth - (lastChance >= stack.size() - depth ? 1 : 0);
        return suspects == 0 ? 1 : 1 - skullInStack(rival) * suspectsFlipped / suspects;
    }

    private double skullInStack(Player rival) {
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
