package dev.facedown.skull.internal.bot;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Seat;
import java.util.Optional;

/** What everyone knows of one player. A {@link Position} keeps it up to date. */
public final class PlayerFacts {
    static final int SKULL_GRADES = 5;
    static final int NO_SKULL = 0;

    /** A player who chooses which disc to lose mostly keeps the skull. */
    private static final float SKULL_CHANCE_AFTER_DISCARD = 0.75f;

    public final Seat seat;
    boolean in = true;
    int discs = 4;

    /** The successes that they need before the one that would win: 0 at match point. */
    int winsToMatchPoint;

    int placed;
    int flipped;
    int bid;
    int bidsMade;
    boolean passed;
    boolean holdsLastChance;

    /** Where Last Chance lies in their stack, from 1 at the bottom, or 0 if it is not there. */
    int lastChanceHeight;

    /** Whether they chose a disc to lose since their skull was last seen. */
    boolean choseADiscard;

    /** A rule of thumb for whether they still own their skull, from their losses and flipped discs alone. */
    private float skullChance = 1;

    PlayerFacts(Seat seat, int winsNeeded) {
        this.seat = seat;
        winsToMatchPoint = winsNeeded - 1;
    }

    PlayerFacts(SkullView view, SkullView.Player player) {
        this(player.seat(), view.rules().winsNeeded() - player.wins());
        in = player.status() == SkullView.Status.IN;
        discs = player.discs();
        placed = player.placed();
        flipped = player.flipped();
        bid = player.bid();
        passed = player.hasPassed();
        holdsLastChance = player.hasLastChance();
        lastChanceHeight = player.stack().indexOf(Optional.of(Disc.LAST_CHANCE)) + 1;
        skullChance = discs / 4f;
    }

    boolean matches(SkullView.Player player, SkullRules rules) {
        return in == (player.status() == SkullView.Status.IN)
                && discs == player.discs()
                && winsToMatchPoint == rules.winsNeeded() - player.wins() - 1
                && holdsLastChance == player.hasLastChance()
                && placed == player.placed()
                && flipped == player.flipped()
                && bid == player.bid()
                && passed == player.hasPassed();
    }

    void onRoundStarted() {
        takeStackBack();
        bid = 0;
        bidsMade = 0;
        passed = false;
    }

    void onLastChanceReturned() {
        takeStackBack();
        holdsLastChance = false;
    }

    private void takeStackBack() {
        placed = 0;
        flipped = 0;
        lastChanceHeight = 0;
    }

    void onFlip(Disc disc) {
        flipped++;
        if (disc == Disc.SKULL) {
            skullChance = 1;
            choseADiscard = false;
        } else if (disc == Disc.FLOWER && skullChance < 1) {
            // Each flower shown is evidence that the skull is lost, more so as fewer discs remain.
            int unseen = Math.max(0, discs - flipped + (lastChanceHeight > faceDown() ? 1 : 0));
            float withSkull = skullChance * unseen / (unseen + 0.7f);
            skullChance = withSkull / (withSkull + 1 - skullChance);
        }
    }

    void onLoss(int discsLeft, boolean byChoice) {
        skullChance = byChoice ? SKULL_CHANCE_AFTER_DISCARD : skullChance * discsLeft / (discsLeft + 1);
        choseADiscard |= byChoice;
        discs = discsLeft;
        takeStackBack();
    }

    public boolean isIn() {
        return in;
    }

    public int discs() {
        return discs;
    }

    public int winsToMatchPoint() {
        return winsToMatchPoint;
    }

    public int placed() {
        return placed;
    }

    public int faceDown() {
        return placed - flipped;
    }

    public int bid() {
        return bid;
    }

    /** Grades the chance that they own their skull. The lowest and highest grades are for certainty. */
    int skullGrade() {
        if (skullChance == 0 || skullChance == 1) {
            return skullChance == 0 ? NO_SKULL : SKULL_GRADES - 1;
        }
        return skullChance < 0.4f ? 1 : skullChance < 0.65f ? 2 : 3;
    }

    /** Returns how many of their discs are known to be safe to flip. */
    int sureFlowers() {
        if (skullChance == 0) {
            return faceDown();
        }
        return lastChanceHeight > 0 && lastChanceHeight == faceDown() ? 1 : 0;
    }

    /** Returns 0 for a bid below the size of their stack, 1 for a bid equal to it, and so on upwards. */
    int bidBeyondStack() {
        return Math.max(0, bid - placed + 1);
    }
}
