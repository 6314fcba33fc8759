package dev.facedown.skull.bot;

import dev.facedown.skull.Disc;

/** What the table has seen of one player: whether they still own their skull, and how they tend to play. */
@SuppressWarnings("EnumOrdinal") // Arrays by habit are quicker than maps, which training needs.
final class Read {
    static final int SKULL_GRADES = 7;
    static final int NO_SKULL = 0;

    /** A player who chooses which disc to lose mostly keeps the skull. */
    private static final float KEPT_BY_CHOICE = 0.75f;

    /** Something that a player may do, or not, whenever the chance comes. */
    enum Habit {
        ADDS,
        OPENS_AT_ONE,
        RAISES,
        JUMPS,
        BIDS_ON_A_SKULL,
        KEEPS_QUIET_ON_A_SKULL
    }

    private final int[] chances = new int[Habit.values().length];
    private final int[] taken = new int[chances.length];
    private float ownsSkull = 1;
    private boolean choseALoss;
    private int discs = 4;
    private int placed;
    private int flowersShown;
    private boolean hasBid;

    void startRound() {
        placed = 0;
        flowersShown = 0;
        hasBid = false;
    }

    void place() {
        if (placed > 0) {
            note(Habit.ADDS, true);
        }
        placed++;
    }

    void bid(int count, int highBid, int discsOnMats) {
        if (highBid > 0) {
            note(Habit.RAISES, true);
        } else {
            note(Habit.OPENS_AT_ONE, count == 1);
            if (placed < discs) {
                note(Habit.ADDS, false);
            }
        }
        if (discsOnMats > highBid + 1) {
            note(Habit.JUMPS, count > Math.max(highBid, placed) + 1);
        }
        hasBid = true;
    }

    void pass() {
        note(Habit.RAISES, false);
    }

    void show(Disc disc) {
        if (disc == Disc.LAST_CHANCE) {
            return;
        }
        note(hasBid ? Habit.BIDS_ON_A_SKULL : Habit.KEEPS_QUIET_ON_A_SKULL, disc == Disc.SKULL);
        if (disc == Disc.SKULL) {
            ownsSkull = 1;
            choseALoss = false;
        } else if (ownsSkull < 1) {
            // Bayes' rule: the fewer discs are left unseen, the less likely a skull's owner was to show a flower.
            int unseen = Math.max(0, discs - ++flowersShown);
            float withSkull = ownsSkull * unseen / (unseen + 0.7f);
            ownsSkull = withSkull / (withSkull + 1 - ownsSkull);
        }
    }

    void lose(int discsLeft, boolean byChoice) {
        ownsSkull = byChoice ? KEPT_BY_CHOICE : ownsSkull * discsLeft / (discsLeft + 1);
        choseALoss |= byChoice;
        discs = discsLeft;
    }

    private void note(Habit habit, boolean did) {
        chances[habit.ordinal()]++;
        taken[habit.ordinal()] += did ? 1 : 0;
    }

    /** Grades the chance that they own their skull. The lowest and highest grades are for certainty. */
    int skullGrade() {
        if (ownsSkull == 0) {
            return NO_SKULL;
        }
        return ownsSkull == 1 ? SKULL_GRADES - 1 : Math.min(SKULL_GRADES - 2, 1 + (int) (ownsSkull * 5.6f));
    }

    /** Returns whether they chose a disc to lose since their skull was last seen. */
    boolean choseALoss() {
        return choseALoss;
    }

    int chances(Habit habit) {
        return chances[habit.ordinal()];
    }

    int taken(Habit habit) {
        return taken[habit.ordinal()];
    }

    /** Returns how often they do something, from 0 for rarely to 3 for mostly. */
    int rate(Habit habit) {
        return (4 * taken(habit) + 1) / (chances(habit) + 1);
    }
}
