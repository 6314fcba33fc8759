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

    private Past(Goal goal) {
        this.goal = goal;
        plan = Planner.plan(goal);
        last = plan.loss();
        dealer = new Dealer(goal.players(), goal.rules(), plan.starter());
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
        for (Seat seat : goal.seatsFrom(plan.starter())) {
            boolean winsLast = seat.equals(plan.starter()) && plan.flowerOwner() != null;
            for (int win = winsLast ? 1 : 0; win < goal.of(seat).wins(); win++) {
                dealer.win(seat, dealer.starter());
            }
        }
    }

    /** Goes round the table once, so that a seat has hardly a move for bots to read after its last loss. */
    private void playLosses() {
        Seat loser = last.loser();
        for (Seat seat : last.outBefore()) {
            loseDownTo(seat, goal.of(seat).discs());
            if (goal.of(seat).hasResigned()) {
                dealer.resign(seat);
            }
        }
        for (Seat seat : goal.seatsFrom(loser)) {
            if (!seat.equals(loser)) {
                loseDownTo(seat, goal.of(seat).discs());
            }
        }
        if (!goal.of(loser).lost().isEmpty()) {
            loseDownTo(loser, goal.of(loser).discs() + 1);
            dealer.lose(loser, last.keeper(), nextLoss(loser), last.outDuring());
        }
    }

    /**
     * A seat flips its own skull until its last loss, which is blind and alone settles what it owns. Several blind
     * losses would show its flower each time, and so convince bots that its skull is gone.
     */
    private void loseDownTo(Seat seat, int discs) {
        for (int left = dealer.discs(seat); left > discs; left--) {
            boolean settlesHand = left > 1 && left - 1 == goal.of(seat).discs();
            boolean ownSkull = !settlesHand && dealer.ownsSkull(seat);
            dealer.lose(seat, ownSkull ? seat : skullAgainst(seat), nextLoss(seat), List.of());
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

    /** Prefers a full hand, whose skull is no secret. */
    private Seat skullAgainst(Seat loser) {
        for (Seat seat : goal.seatsFrom(loser)) {
            if (!seat.equals(loser) && dealer.isIn(seat) && dealer.discs(seat) == Standing.DISCS) {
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
