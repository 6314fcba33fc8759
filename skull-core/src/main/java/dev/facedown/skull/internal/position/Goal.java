package dev.facedown.skull.internal.position;

import static java.util.Collections.frequency;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullRules;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is stated of a position. Whether a game can reach it is for {@link Planner} to say. A goal changes only as a
 * fresh copy, before a position holds it.
 */
public final class Goal {
    static final int DISCS = 4;

    final SkullRules rules;
    final int players;

    @Nullable
    Seat starter;

    @Nullable
    List<Seat> exits;

    boolean mayHoldLastChance = true;

    private int[] losses;
    private int[] wins;

    /** Which of a seat's losses was its skull, from 1, or 0 for none. Unless the order is stated, it is the last. */
    private int[] skullLoss;

    private boolean[] orderStated;
    private boolean[] resigned;

    public Goal(int players, SkullRules rules) {
        this.rules = rules;
        this.players = players;
        losses = new int[players];
        wins = new int[players];
        skullLoss = new int[players];
        orderStated = new boolean[players];
        resigned = new boolean[players];
    }

    private Goal copy() {
        Goal copy = new Goal(players, rules);
        copy.starter = starter;
        copy.exits = exits;
        copy.mayHoldLastChance = mayHoldLastChance;
        copy.losses = losses.clone();
        copy.wins = wins.clone();
        copy.skullLoss = skullLoss.clone();
        copy.orderStated = orderStated.clone();
        copy.resigned = resigned.clone();
        return copy;
    }

    public Goal withOwned(Seat seat, List<Disc> owned) {
        int lost = DISCS - count(owned);
        return withLosses(index(seat), lost, owned.contains(Disc.SKULL) ? 0 : lost, false);
    }

    public Goal withLost(Seat seat, List<Disc> lost) {
        return withLosses(index(seat), count(lost), lost.indexOf(Disc.SKULL) + 1, true);
    }

    private Goal withLosses(int seat, int lost, int skull, boolean inOrder) {
        Goal next = copy();
        next.losses[seat] = lost;
        next.skullLoss[seat] = skull;
        next.orderStated[seat] = inOrder;
        return next;
    }

    public Goal withWins(Seat seat, int count) {
        int needed = rules.winsNeeded();
        require(count >= 0 && count < needed, "wins must be from 0 to " + (needed - 1) + ", or the game would be over");
        Goal next = copy();
        next.wins[index(seat)] = count;
        return next;
    }

    public Goal withResigned(Seat seat) {
        Goal next = copy();
        next.resigned[index(seat)] = true;
        return next;
    }

    public Goal withExits(List<Seat> seats) {
        Goal next = copy();
        next.exits = seats;
        return next;
    }

    public Goal withStarter(Seat seat) {
        Goal next = copy();
        next.starter = Seat.of(index(seat));
        return next;
    }

    public Goal withoutLastChance() {
        Goal next = copy();
        next.mayHoldLastChance = false;
        return next;
    }

    private int index(Seat seat) {
        require(seat.index() < players, "this game's seats are 0 to " + (players - 1));
        return seat.index();
    }

    private static int count(List<Disc> discs) {
        require(!discs.contains(Disc.LAST_CHANCE), "nobody owns Last Chance: a starter with one disc holds it");
        require(
                frequency(discs, Disc.FLOWER) <= 3 && frequency(discs, Disc.SKULL) <= 1,
                "a seat has at most three flowers and one skull");
        return discs.size();
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    /** Returns all the seats, clockwise from this one. */
    List<Seat> seatsFrom(Seat first) {
        List<Seat> seats = new ArrayList<>();
        for (int step = 0; step < players; step++) {
            seats.add(Seat.of((first.index() + step) % players));
        }
        return seats;
    }

    int discs(Seat seat) {
        return DISCS - losses[seat.index()];
    }

    int wins(Seat seat) {
        return wins[seat.index()];
    }

    int skullLoss(Seat seat) {
        return skullLoss[seat.index()];
    }

    boolean isOrderStated(Seat seat) {
        return orderStated[seat.index()];
    }

    boolean hasResigned(Seat seat) {
        return resigned[seat.index()];
    }

    boolean isIn(Seat seat) {
        return discs(seat) > 0 && !hasResigned(seat);
    }
}
