package dev.facedown.skull.internal.position;

import static dev.facedown.skull.internal.position.Goal.DISCS;

import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays a position's past at a real table, for every seat, and settles the draws. The wins come first, then the losses,
 * and then the end that the plan gives. What the table sees of a round does not depend on any face that stays hidden.
 */
public final class Past implements RandomSource {
    private final Goal goal;
    private final Plan plan;
    private final Table<SkullCommand, SkullEvent, SkullView> table;
    private int nextDraw;

    private Past(Goal goal) {
        this.goal = goal;
        plan = Planner.plan(goal);
        nextDraw = plan.starter.index();
        table = Skull.table(goal.players, goal.rules).random(this).open();
    }

    /** Returns a game that ends at the position, or throws {@link IllegalArgumentException} if there is none. */
    public static Save leadingTo(Goal goal) {
        Past past = new Past(goal);
        past.playWins();
        past.playLosses();
        past.playEnd();
        return Save.of(past.table.save());
    }

    @Override
    public int nextInt(int bound) {
        return nextDraw;
    }

    // The order of the rounds

    private void playWins() {
        for (Seat seat : goal.seatsFrom(plan.starter)) {
            boolean winsLast = seat.equals(plan.starter) && plan.flowerOwner != null;
            for (int win = winsLast ? 1 : 0; win < goal.wins(seat); win++) {
                win(seat, board().starter());
            }
        }
    }

    /** Goes round the table once, so that a seat has hardly a move for bots to read after its last loss. */
    private void playLosses() {
        Seat loser = plan.loser;
        for (Seat seat : plan.outBefore) {
            loseDownTo(seat, goal.discs(seat));
            if (goal.hasResigned(seat)) {
                resign(seat);
            }
        }
        for (Seat seat : goal.seatsFrom(loser)) {
            if (!seat.equals(loser)) {
                loseDownTo(seat, goal.discs(seat));
            }
        }
        if (goal.discs(loser) < DISCS) {
            loseDownTo(loser, goal.discs(loser) + 1);
            lose(loser, plan.keeper, losesSkullNext(loser), plan.outDuring);
        }
    }

    /**
     * A seat flips its own skull until its last loss, which is blind and alone settles what it owns. Several blind
     * losses would show its flower each time, and so convince bots that its skull is gone.
     */
    private void loseDownTo(Seat seat, int discs) {
        for (int left = discsNow(seat); left > discs; left--) {
            boolean settlesHand = left > 1 && left - 1 == goal.discs(seat);
            boolean ownSkull = !settlesHand && table.view(seat).hand().contains(Disc.SKULL);
            lose(seat, ownSkull ? seat : skullAgainst(seat), losesSkullNext(seat), List.of());
        }
    }

    private boolean losesSkullNext(Seat seat) {
        // To be put out by another's skull, a seat keeps a flower for the end.
        boolean keepsFlower = seat.equals(plan.loser)
                && !seat.equals(plan.keeper)
                && goal.discs(seat) == 0
                && !goal.isOrderStated(seat);
        return DISCS - discsNow(seat) + 1 == (keepsFlower ? DISCS - 1 : goal.skullLoss(seat));
    }

    /** Prefers a full hand, whose skull is no secret. */
    private Seat skullAgainst(Seat loser) {
        for (Seat seat : goal.seatsFrom(loser)) {
            if (!seat.equals(loser) && table.awaiting().contains(seat) && discsNow(seat) == DISCS) {
                return seat;
            }
        }
        return plan.keeper;
    }

    private void playEnd() {
        Seat flowerOwner = plan.flowerOwner;
        if (flowerOwner != null) {
            win(plan.starter, flowerOwner);
        }
        for (Seat seat : plan.outAfter) {
            if (seat.equals(plan.quitter)) {
                callOff(seat);
            } else {
                resign(seat);
            }
        }
    }

    // One round

    /** Plays a success. Unless the challenger starts, it takes a second flower, from this owner. */
    private void win(Seat challenger, Seat flowerOwner) {
        place(null);
        challenge(challenger, 1, flowerOwner);
    }

    /** Plays a failure that costs the skull or a flower. Some seats may resign once the discs are down. */
    private void lose(Seat challenger, Seat skullOwner, boolean costsSkull, List<Seat> resigners) {
        // A draw indexes the row flowers, skull.
        nextDraw = costsSkull ? discsNow(challenger) - 1 : 0;
        place(skullOwner);
        for (Seat seat : resigners) {
            resign(seat);
        }
        // A bid of everything spares the others their passes, from which bots would guess at their hands.
        challenge(challenger, board().discsOnMats(), skullOwner);
        Phase phase = board().phase();
        if (phase == Phase.PICKING) {
            send(skullOwner, new SkullCommand.PickBlind(0));
        } else if (phase == Phase.DISCARDING) {
            send(challenger, new SkullCommand.Discard(costsSkull ? Disc.SKULL : Disc.FLOWER));
        } else if (phase == Phase.NAMING) {
            send(challenger, new SkullCommand.NameStarter(plan.starter));
        }
    }

    /** Plays a round whose high bidder resigns. Two more players are in, so a bid of 2 does not end the bidding. */
    private void callOff(Seat quitter) {
        place(null);
        bid(quitter, 1);
        resign(quitter);
    }

    private void resign(Seat seat) {
        send(seat, new SkullCommand.Resign());
    }

    /** All but the skull's owner place a flower if they can. Last Chance goes first, since playing it is public. */
    private void place(@Nullable Seat skullOwner) {
        for (Seat seat : table.awaiting()) {
            List<Disc> hand = table.view(seat).hand();
            Disc safest = hand.contains(Disc.LAST_CHANCE) ? Disc.LAST_CHANCE : hand.get(0);
            send(seat, new SkullCommand.Place(seat.equals(skullOwner) ? Disc.SKULL : safest));
        }
    }

    /** The challenger flips their own disc, and then this stack's if that has not settled the challenge. */
    private void challenge(Seat challenger, int leastBid, Seat stack) {
        bid(challenger, leastBid);
        while (board().phase() == Phase.BIDDING) {
            send(awaited(), new SkullCommand.Pass());
        }
        if (board().phase() == Phase.FLIPPING) {
            send(challenger, new SkullCommand.Flip(stack));
        }
    }

    /** Plays up to the challenger's bid, which is at least this high. */
    private void bid(Seat challenger, int least) {
        while (!awaited().equals(challenger)) {
            send(awaited(), board().highBid() == 0 ? new SkullCommand.Bid(1) : new SkullCommand.Pass());
        }
        send(challenger, new SkullCommand.Bid(Math.max(least, board().highBid() + 1)));
    }

    private void send(Seat seat, SkullCommand command) {
        table.submit(seat, command).orThrow();
    }

    private Seat awaited() {
        return table.awaiting().get(0);
    }

    private SkullView board() {
        return table.view(Viewer.spectator());
    }

    private int discsNow(Seat seat) {
        return board().seat(seat).discs();
    }
}
