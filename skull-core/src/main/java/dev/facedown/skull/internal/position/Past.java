package dev.facedown.skull.internal.position;

import dev.facedown.skull.Disc;
import dev.facedown.skull.internal.position.Plan.LastLoss;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import java.util.List;

/** Puts the rounds of a position's past in order: the wins, the losses, and then the end that its plan gives. */
public final class Past {
    /** The losses of a seat that another's skull puts out, which must have had a flower left to place. */
    private static final List<Disc> FLOWER_LAST = List.of(Disc.FLOWER, Disc.FLOWER, Disc.SKULL, Disc.FLOWER);

    private final Goal goal;
    private final Plan plan;
    private final LastLoss last;
    private final Dealer dealer;
    private Seat lastSkull;

    private Past(Goal goal) {
        this.goal = goal;
        plan = Planner.plan(goal);
        last = plan.loss();
        dealer = new Dealer(goal.players(), goal.rules(), plan.starter());
        lastSkull = last.keeper();
    }

    /** Returns a game that ends at the position, or throws {@link IllegalArgumentException} if there is none. */
    public static Save leadingTo(Goal goal) {
        Past past = new Past(goal);
        past.playWins();
        past.playLosses();
        past.playEnd();
        return past.dealer.save();
    }

    private void playWins() {
        for (Seat seat : goal.seatsFrom(plan.starter(), standing -> true)) {
            boolean winsLast = seat.equals(plan.starter()) && plan.flowerOwner() != null;
            for (int win = winsLast ? 1 : 0; win < goal.of(seat).wins(); win++) {
                dealer.win(seat, dealer.starter());
            }
        }
    }

    private void playLosses() {
        Seat loser = last.loser();
        if (goal.of(loser).lost().isEmpty()) {
            return;
        }
        // The loser goes first, while others' full hands let it lose blind. If it is to go out, it keeps two discs for
        // the end, since it may need the Last Chance that the first of them earns.
        int discsBeforeLast = goal.of(loser).discs() + 1;
        loseDownTo(loser, Math.max(2, discsBeforeLast));
        for (Seat seat : goal.seats(standing -> true)) {
            if (!seat.equals(loser)) {
                loseDownTo(seat, Math.max(1, goal.of(seat).discs()));
            }
        }
        for (Seat seat : last.outBefore()) {
            if (goal.of(seat).isEliminated()) {
                loseDownTo(seat, 0);
            } else {
                dealer.resign(seat);
            }
        }
        loseDownTo(loser, discsBeforeLast);
        dealer.lose(loser, last.keeper(), nextLoss(loser), last.outDuring());
    }

    private void loseDownTo(Seat seat, int discs) {
        while (dealer.discs(seat) > discs) {
            Disc disc = nextLoss(seat);
            Seat skullOwner = dealer.discs(seat) == 1 && disc == Disc.SKULL ? seat : nextSkull(seat);
            dealer.lose(seat, skullOwner, disc, List.of());
        }
    }

    private Disc nextLoss(Seat seat) {
        Standing standing = goal.of(seat);
        boolean needsFlower = seat.equals(last.loser())
                && !seat.equals(last.keeper())
                && standing.isEliminated()
                && !standing.isOrderStated();
        return (needsFlower ? FLOWER_LAST : standing.lost()).get(Standing.DISCS - dealer.discs(seat));
    }

    /** A full hand's skull is no secret. Those hands take turns, so that bots learn no one seat's habit. */
    private Seat nextSkull(Seat loser) {
        for (Seat seat : goal.seatsFrom(Seat.of(lastSkull.index() + 1), standing -> true)) {
            if (!seat.equals(loser) && dealer.isIn(seat) && dealer.discs(seat) == Standing.DISCS) {
                lastSkull = seat;
                return seat;
            }
        }
        return last.keeper();
    }

    private void playEnd() {
        Seat flowerOwner = plan.flowerOwner();
        if (flowerOwner != null) {
            dealer.win(plan.starter(), flowerOwner);
        }
        for (Seat seat : last.outAfter()) {
            if (seat.equals(plan.quitter())) {
                dealer.callOff(seat);
            } else {
                dealer.resign(seat);
            }
        }
    }
}
