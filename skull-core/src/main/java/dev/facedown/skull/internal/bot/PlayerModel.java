package dev.facedown.skull.internal.bot;

import dev.facedown.skull.Disc;

/**
 * An opponent model of one player, built from public events: the probability that they still own their skull, and
 * counts of their habits. Both are reported as coarse grades, because the network takes one-hot inputs.
 */
@SuppressWarnings("EnumOrdinal") // Arrays indexed by habit are faster than maps, and this is on training's hot path.
final class PlayerModel {
    static final int SKULL_GRADES = 7;
    static final int NO_SKULL = 0;

    /** A player who chooses which disc to lose mostly keeps the skull. */
    private static final float SKULL_CHANCE_AFTER_DISCARD = 0.75f;

    /** Something that a player may do, or not, whenever the chance comes. */
    enum Habit {
        /** Adds a disc rather than open the bidding. */
        ADDS,
        /** Opens the bidding at 1 rather than higher. */
        OPENS_AT_ONE,
        /** Raises rather than pass. */
        RAISES,
        /** Bids at least two more than both the high bid and the size of their own stack. */
        JUMPS,
        /** A flipped disc of theirs is the skull, in a round in which they bid. */
        BIDS_ON_A_SKULL,
        /** A flipped disc of theirs is the skull, in a round in which they did not bid. */
        KEEPS_QUIET_ON_A_SKULL
    }

    private final int[] opportunities = new int[Habit.values().length];
    private final int[] timesDone = new int[opportunities.length];
    private float skullChance = 1;
    private boolean choseADiscard;
    private int discs = 4;
    private int placed;
    private int flowersShown;
    private boolean hasBid;

    void onRoundStarted() {
        placed = 0;
        flowersShown = 0;
        hasBid = false;
    }

    void onPlace() {
        if (placed > 0) {
            tally(Habit.ADDS, true);
        }
        placed++;
    }

    void onBid(int count, int highBid, int discsOnMats) {
        if (highBid > 0) {
            tally(Habit.RAISES, true);
        } else {
            tally(Habit.OPENS_AT_ONE, count == 1);
            if (placed < discs) {
                tally(Habit.ADDS, false);
            }
        }
        if (discsOnMats > highBid + 1) {
            tally(Habit.JUMPS, count > Math.max(highBid, placed) + 1);
        }
        hasBid = true;
    }

    void onPass() {
        tally(Habit.RAISES, false);
    }

    void onFlip(Disc disc) {
        if (disc == Disc.LAST_CHANCE) {
            return;
        }
        tally(hasBid ? Habit.BIDS_ON_A_SKULL : Habit.KEEPS_QUIET_ON_A_SKULL, disc == Disc.SKULL);
        if (disc == Disc.SKULL) {
            skullChance = 1;
            choseADiscard = false;
        } else if (skullChance < 1) {
            // A Bayesian update: each flower shown is evidence that the skull is lost, more so as fewer discs remain.
            int unseen = Math.max(0, discs - ++flowersShown);
            float withSkull = skullChance * unseen / (unseen + 0.7f);
            skullChance = withSkull / (withSkull + 1 - skullChance);
        }
    }

    void onLoss(int discsLeft, boolean byChoice) {
        skullChance = byChoice ? SKULL_CHANCE_AFTER_DISCARD : skullChance * discsLeft / (discsLeft + 1);
        choseADiscard |= byChoice;
        discs = discsLeft;
    }

    private void tally(Habit habit, boolean did) {
        opportunities[habit.ordinal()]++;
        timesDone[habit.ordinal()] += did ? 1 : 0;
    }

    /** Grades the chance that they own their skull. The lowest and highest grades are for certainty. */
    int skullGrade() {
        if (skullChance == 0) {
            return NO_SKULL;
        }
        return skullChance == 1 ? SKULL_GRADES - 1 : Math.min(SKULL_GRADES - 2, 1 + (int) (skullChance * 5.6f));
    }

    /** Returns whether they chose a disc to lose since their skull was last seen. */
    boolean choseADiscard() {
        return choseADiscard;
    }

    int opportunities(Habit habit) {
        return opportunities[habit.ordinal()];
    }

    int timesDone(Habit habit) {
        return timesDone[habit.ordinal()];
    }

    /** Returns how often they do something, from 0 for rarely to 3 for mostly. */
    int frequencyGrade(Habit habit) {
        return (4 * timesDone(habit) + 1) / (opportunities(habit) + 1);
    }
}
