package dev.facedown.skull.internal.position;

import static dev.facedown.skull.internal.position.Goal.DISCS;
import static dev.facedown.skull.internal.position.Goal.require;

import dev.facedown.skull.SkullRules.StarterAfterOwnSkull;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses how a position's past ends, or says why no game reaches the position.
 *
 * <p>Only the end needs choosing. Any seat can outbid the starter, so every win can come first, while hands are full,
 * and the skull that causes the last loss can cause all the others. Of any rounds after that loss only the last
 * matters, since it alone settles the starter. So there are few plans, and this class weighs them all. It weighs them
 * by public facts alone, so that twins get the same plan wherever they can.
 */
public final class Planner {
    // What counts against a plan. Each outweighs any amount of those below it.
    private static final int HAND_SHOWN = 100;
    private static final int STARTER_PASSED_OVER = 3;

    private final Goal goal;
    private final List<Seat> seats;
    private final List<Seat> eliminated = new ArrayList<>();
    private final List<Seat> resigned = new ArrayList<>();
    private boolean anyLoss;
    private boolean anyWin;
    private boolean anyLastLoss;
    private @Nullable Plan best;
    private int leastCost = Integer.MAX_VALUE;

    private Planner(Goal goal) {
        this.goal = goal;
        seats = goal.seatsFrom(goal.rules.starter().orElse(Seat.of(0)));
        for (Seat seat : seats) {
            if (goal.discs(seat) == 0) {
                require(!goal.hasResigned(seat), seat + " has no disc, so it was eliminated and cannot have resigned");
                eliminated.add(seat);
            } else if (goal.hasResigned(seat)) {
                resigned.add(seat);
            }
            anyLoss |= goal.discs(seat) < DISCS;
            anyWin |= goal.wins(seat) > 0;
        }
    }

    /** Returns the best plan, or throws {@link IllegalArgumentException} with the reason why there is none. */
    public static Plan plan(Goal goal) {
        return new Planner(goal).choose();
    }

    private Plan choose() {
        List<Seat> out = exits(seats.get(0));
        require(goal.players - out.size() >= 2, "the game would be over, since fewer than two players are in");
        require(
                goal.exits == null || (goal.exits.size() == out.size() && goal.exits.containsAll(out)),
                "outInOrder must name each seat that is out once, and no other");
        require(goal.starter == null || goal.isIn(goal.starter), "the starter is out");
        for (Seat starter : seats) {
            if (goal.starter == null ? goal.isIn(starter) : starter.equals(goal.starter)) {
                for (Seat loser : seats) {
                    if (anyLoss ? goal.discs(loser) < DISCS : loser.equals(starter)) {
                        tryLastLosses(starter, loser);
                    }
                }
            }
        }
        require(anyLastLoss, "no skull would have been left in play to cause the last loss");
        if (best == null) {
            throw new IllegalArgumentException(
                    goal.starter == null
                            ? "no seat can be the starter"
                            : goal.starter + " cannot start: " + whyNot(goal.starter));
        }
        return best;
    }

    /** Returns the order of going out that allows the most: the last loser after the other eliminated, then the rest. */
    private List<Seat> exits(Seat loser) {
        List<Seat> exits = new ArrayList<>(eliminated);
        if (exits.remove(loser)) {
            exits.add(loser);
        }
        exits.addAll(resigned);
        return exits;
    }

    private void tryLastLosses(Seat starter, Seat loser) {
        // Every other elimination is a loss too, so it comes earlier, with all who went out before it.
        List<Seat> exits = goal.exits == null ? exits(loser) : goal.exits;
        int before = 0;
        for (Seat seat : eliminated) {
            before = seat.equals(loser) ? before : Math.max(before, exits.indexOf(seat) + 1);
        }
        List<Seat> outBefore = exits.subList(0, before);
        if (outBefore.contains(loser)) {
            return;
        }
        boolean eliminates = goal.discs(loser) == 0;
        int during = eliminates ? exits.indexOf(loser) : before;
        List<Seat> outDuring = exits.subList(before, during);
        List<Seat> outAfter = exits.subList(eliminates ? during + 1 : during, exits.size());
        for (Seat keeper : goal.seatsFrom(loser)) {
            if (!outBefore.contains(keeper) && canLoseLastTo(loser, keeper)) {
                anyLastLoss = true;
                tryEndings(new Plan(starter, loser, keeper, outBefore, outDuring, outAfter));
            }
        }
    }

    private boolean canLoseLastTo(Seat loser, Seat keeper) {
        if (loser.equals(keeper)) {
            return goal.skullLoss(loser) == 0 || goal.skullLoss(loser) == DISCS - goal.discs(loser);
        }
        // A challenger flips their own stack first, so one with a skull alone needs Last Chance to reach another's.
        boolean hadSkullAlone = goal.isOrderStated(loser) && goal.skullLoss(loser) == DISCS;
        return goal.skullLoss(keeper) == 0 && (!hadSkullAlone || goal.rules.lastChance());
    }

    private void tryEndings(Plan plan) {
        Seat starter = plan.starter;
        boolean holdsLastChance = earnedLastChance(starter) && goal.mayHoldLastChance;
        if (holdsLastChance == getsLastChance(starter, plan) && startsAtOnce(plan)) {
            weigh(plan, null, null);
        }
        if (holdsLastChance) {
            return;
        }
        for (Seat quitter : plan.outAfter) {
            if (heirOf(quitter).equals(starter)) {
                weigh(plan, quitter, null);
            }
        }
        if (goal.wins(starter) > 0 && canPlaceFlower(starter, plan)) {
            // Only the last challenger may bid 1. Anyone else must outbid them, and so needs a second flower.
            boolean bidsFirst = anyLoss && plan.loser.equals(starter);
            for (Seat owner : goal.seatsFrom(starter)) {
                boolean plays = goal.isIn(owner) || plan.outAfter.contains(owner);
                if (plays && canPlaceFlower(owner, plan) && (bidsFirst || !owner.equals(starter))) {
                    weigh(plan, null, owner);
                }
            }
        }
    }

    /** Returns whether the starter needs no more round after the last loss. With no loss, that means no round at all. */
    private boolean startsAtOnce(Plan plan) {
        if (!anyLoss) {
            return !anyWin && goal.rules.starter().orElse(plan.starter).equals(plan.starter);
        } else if (goal.discs(plan.loser) > 0) {
            return plan.loser.equals(plan.starter);
        }
        boolean names =
                plan.loser.equals(plan.keeper) && goal.rules.starterAfterOwnSkull() == StarterAfterOwnSkull.NAMED;
        return names || heirOf(plan.keeper).equals(plan.starter);
    }

    /** Returns who starts a round that falls to this seat: the seat itself if it is in, or the next that is. */
    private Seat heirOf(Seat seat) {
        return goal.isIn(seat) ? seat : heirOf(Seat.of((seat.index() + 1) % goal.players));
    }

    private boolean earnedLastChance(Seat seat) {
        return goal.rules.lastChance() && goal.discs(seat) == 1;
    }

    private boolean getsLastChance(Seat seat, Plan plan) {
        return seat.equals(plan.loser) && earnedLastChance(seat);
    }

    private boolean canPlaceFlower(Seat seat, Plan plan) {
        return isSureOfFlower(seat, plan) || goal.skullLoss(seat) > 0;
    }

    /** Returns whether everyone knows that this seat can place a flower in the round after the last loss. */
    private boolean isSureOfFlower(Seat seat, Plan plan) {
        return goal.discs(seat) > 1 || getsLastChance(seat, plan);
    }

    private void weigh(Plan plan, @Nullable Seat quitter, @Nullable Seat flowerOwner) {
        int cost = STARTER_PASSED_OVER * seats.indexOf(plan.starter);
        if (plan.loser.equals(plan.keeper)) {
            // A discard shows nothing, but players and bots will assume that the skull was kept.
            cost += goal.isIn(plan.loser) ? 2 : 1;
        } else if (goal.discs(plan.keeper) < DISCS) {
            cost += HAND_SHOWN;
        }
        if (flowerOwner != null) {
            cost += isSureOfFlower(plan.starter, plan) ? 0 : HAND_SHOWN;
            cost += isSureOfFlower(flowerOwner, plan) ? 0 : HAND_SHOWN;
        }
        if (cost < leastCost) {
            leastCost = cost;
            best = plan;
            plan.quitter = quitter;
            plan.flowerOwner = flowerOwner;
        }
    }

    private String whyNot(Seat starter) {
        boolean neverWon = goal.wins(starter) == 0;
        if (!anyLoss && !anyWin && resigned.isEmpty()) {
            return "this is the first round, and the rules name another starter";
        } else if (earnedLastChance(starter) && goal.mayHoldLastChance) {
            return "it holds Last Chance, but cannot have lost a disc in the round before";
        } else if (neverWon && earnedLastChance(starter)) {
            return "it has neither Last Chance nor a win, and no player who went out can have left it the start";
        } else if (neverWon && goal.discs(starter) == DISCS) {
            return "it has neither won nor lost a challenge, and no player who went out can have left it the start";
        }
        return "it cannot have won or lost the round before, and no player who went out can have left it the start";
    }
}
