package dev.facedown.skull.internal.position;

import dev.facedown.skull.SkullRules.StarterAfterOwnSkull;
import dev.facedown.skull.internal.position.Plan.LastLoss;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Chooses how a position's past ends, or says why no game reaches the position.
 *
 * <p>Only the end needs choosing. Any seat can outbid the starter, so every win can come first, while hands are full,
 * and the skull that causes the last loss can cause all the others. Of any rounds after that loss only the last
 * matters, since it alone settles the starter. So there are few plans, and this class lists them all. It ranks them by
 * public facts alone, so that twins get the same plan wherever they can.
 */
public final class Planner {
    private static final String NOT_PASSED_ON = ", and no player who went out can have left it the start";

    private final Goal goal;
    private final List<Seat> out;

    private Planner(Goal goal) {
        this.goal = goal;
        out = goal.seats(standing -> !standing.isIn());
    }

    /** Returns the best plan, or throws {@link IllegalArgumentException} with the reason why there is none. */
    public static Plan plan(Goal goal) {
        Planner planner = new Planner(goal);
        planner.check();
        return planner.best();
    }

    private void check() {
        for (Seat seat : out) {
            require(
                    !goal.of(seat).hasResigned() || !goal.of(seat).isEliminated(),
                    seat + " has no disc, so it was eliminated and cannot have resigned");
        }
        require(goal.players() - out.size() >= 2, "the game would be over, since fewer than two players are in");
        require(
                goal.exits().orElse(out).stream().sorted().toList().equals(out),
                "outInOrder must name each seat that is out once, and no other: " + out);
        goal.starter().ifPresent(seat -> require(goal.of(seat).isIn(), seat + " is out, so it cannot start"));
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    private Plan best() {
        List<Seat> starters = goal.starter()
                .map(List::of)
                .orElseGet(() -> goal.seatsFrom(goal.rules().starter().orElse(Seat.of(0)), Standing::isIn));
        List<Plan> plans = new ArrayList<>();
        for (Seat starter : starters) {
            lastLosses(starter).forEach(loss -> addPlans(starter, loss, plans));
        }
        return plans.stream()
                .min(Comparator.comparingInt(this::handsShown)
                        .thenComparingInt(plan -> starters.indexOf(plan.starter()))
                        .thenComparingInt(plan -> slant(plan.loss())))
                .orElseThrow(() -> new IllegalArgumentException(whyNot(starters.get(0))));
    }

    private List<LastLoss> lastLosses(Seat starter) {
        List<Seat> losers = goal.seats(standing -> !standing.lost().isEmpty());
        if (losers.isEmpty()) {
            return List.of(new LastLoss(starter, starter, List.of(), List.of(), exits(starter)));
        }
        List<LastLoss> losses = new ArrayList<>();
        losers.forEach(loser -> addLastLosses(loser, losses));
        require(!losses.isEmpty(), "no skull would have been left in play to cause the last loss");
        return losses;
    }

    private void addLastLosses(Seat loser, List<LastLoss> losses) {
        // Every other elimination is a loss too, so it comes earlier, with all who went out before it.
        List<Seat> exits = exits(loser);
        int before = 0;
        for (int i = 0; i < exits.size(); i++) {
            if (goal.of(exits.get(i)).isEliminated() && !exits.get(i).equals(loser)) {
                before = i + 1;
            }
        }
        List<Seat> outBefore = exits.subList(0, before);
        if (outBefore.contains(loser)) {
            return;
        }
        boolean eliminates = goal.of(loser).isEliminated();
        int during = eliminates ? exits.indexOf(loser) : before;
        List<Seat> outDuring = exits.subList(before, during);
        List<Seat> outAfter = exits.subList(eliminates ? during + 1 : during, exits.size());
        for (Seat keeper : goal.seatsFrom(loser)) {
            if (!outBefore.contains(keeper) && canLoseLastTo(loser, keeper)) {
                losses.add(new LastLoss(loser, keeper, outBefore, outDuring, outAfter));
            }
        }
    }

    /** Unless the order is stated, seats resign last, which keeps their discs in play for longest. */
    private List<Seat> exits(Seat loser) {
        return goal.exits().orElseGet(() -> {
            List<Seat> exits = goal.seats(Standing::isEliminated);
            if (exits.remove(loser)) {
                exits.add(loser);
            }
            exits.addAll(goal.seats(Standing::hasResigned));
            return exits;
        });
    }

    private boolean canLoseLastTo(Seat loser, Seat keeper) {
        Standing standing = goal.of(loser);
        if (loser.equals(keeper)) {
            return standing.ownsSkull() || standing.lostSkullLast();
        }
        // A challenger flips their own stack first, so one with a skull alone needs Last Chance to reach another's.
        boolean hadSkullAlone = standing.isEliminated() && standing.isOrderStated() && standing.lostSkullLast();
        return goal.of(keeper).ownsSkull() && (!hadSkullAlone || goal.rules().lastChance());
    }

    private void addPlans(Seat starter, LastLoss loss, List<Plan> plans) {
        boolean holdsLastChance = goal.earnedLastChance(starter) && goal.mayHoldLastChance();
        boolean justEarned = loss.loser().equals(starter) && goal.earnedLastChance(starter);
        if (holdsLastChance == justEarned && startsAfter(loss, starter)) {
            plans.add(new Plan(starter, loss, null, null));
        }
        if (holdsLastChance) {
            return;
        }
        for (Seat quitter : loss.outAfter()) {
            if (goal.heirOf(quitter).equals(starter)) {
                plans.add(new Plan(starter, loss, quitter, null));
            }
        }
        if (goal.of(starter).wins() > 0 && canPlaceFlower(starter, loss)) {
            // Only the last challenger may bid 1. Anyone else must outbid them, and so needs a second flower.
            boolean bidsFirst =
                    loss.loser().equals(starter) && !goal.of(starter).lost().isEmpty();
            for (Seat owner : goal.seatsFrom(starter)) {
                boolean plays = goal.of(owner).isIn() || loss.outAfter().contains(owner);
                if (plays && canPlaceFlower(owner, loss) && (bidsFirst || !owner.equals(starter))) {
                    plans.add(new Plan(starter, loss, null, owner));
                }
            }
        }
    }

    private boolean startsAfter(LastLoss loss, Seat starter) {
        Standing loser = goal.of(loss.loser());
        if (loser.lost().isEmpty()) {
            // No disc was lost. A past with a win ends in a win, and any other has no round at all.
            return goal.seats(standing -> standing.wins() > 0).isEmpty()
                    && goal.rules().starter().orElse(starter).equals(starter);
        } else if (!loser.isEliminated()) {
            return loss.loser().equals(starter);
        }
        boolean names =
                loss.loser().equals(loss.keeper()) && goal.rules().starterAfterOwnSkull() == StarterAfterOwnSkull.NAMED;
        return names || goal.heirOf(loss.keeper()).equals(starter);
    }

    private boolean canPlaceFlower(Seat seat, LastLoss after) {
        return isSureOfFlower(seat, after) || goal.of(seat).ownsFlower();
    }

    /** Returns whether everyone knows that this seat can place a flower in the round after the last loss. */
    private boolean isSureOfFlower(Seat seat, LastLoss after) {
        return goal.of(seat).discs() > 1 || (seat.equals(after.loser()) && goal.earnedLastChance(seat));
    }

    /** Counts the flips that only one of a seat's possible hands would allow. A loser's own skull is not one. */
    private int handsShown(Plan plan) {
        LastLoss loss = plan.loss();
        boolean skull = !loss.keeper().equals(loss.loser())
                && !goal.of(loss.keeper()).lost().isEmpty();
        Seat owner = plan.flowerOwner();
        return (skull ? 1 : 0)
                + (owner != null && !isSureOfFlower(plan.starter(), loss) ? 1 : 0)
                + (owner != null && !isSureOfFlower(owner, loss) ? 1 : 0);
    }

    /** A blind loss misleads least. After a discard, players and bots assume that the skull was kept. */
    private int slant(LastLoss loss) {
        return !loss.loser().equals(loss.keeper()) ? 0 : goal.of(loss.loser()).isIn() ? 2 : 1;
    }

    private String whyNot(Seat starter) {
        Standing standing = goal.of(starter);
        if (goal.starter().isEmpty()) {
            return "no seat can be the starter after any round that leaves this position";
        } else if (goal.standings().stream()
                .allMatch(other -> other.isIn() && other.lost().isEmpty() && other.wins() == 0)) {
            return starter + " cannot start: this is the first round, and the rules name another starter";
        } else if (standing.wins() == 0 && standing.lost().isEmpty()) {
            return starter + " cannot start: it has neither won nor lost a challenge" + NOT_PASSED_ON;
        } else if (goal.earnedLastChance(starter) && goal.mayHoldLastChance()) {
            return starter + " cannot start with Last Chance: it cannot have lost a disc in the round before";
        } else if (goal.earnedLastChance(starter) && standing.wins() == 0) {
            return starter + " cannot start without Last Chance: it has no win" + NOT_PASSED_ON;
        }
        return starter + " cannot start: with these discs it cannot have won or lost the round before" + NOT_PASSED_ON;
    }
}
