package dev.facedown.skull.internal.state;

import dev.facedown.skull.SkullRules;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import org.jspecify.annotations.Nullable;

/**
 * The part of a board that changes only as a player's game ends, and that copies of a board therefore share: who is
 * still in, how and when the others went out, and at last the outcome.
 *
 * @param exits each seat's place in the order of going out, packed by {@link PerSeat}
 */
record Standings(
        SkullRules rules,
        int players,
        SeatSet remaining,
        SeatSet resigned,
        long exits,
        @Nullable Outcome outcome) {

    static Standings atStart(int players, SkullRules rules) {
        return new Standings(rules, players, SeatSet.all(players), SeatSet.EMPTY, 0, null);
    }

    Standings withEliminated(Seat seat) {
        return withSeatOut(seat, resigned);
    }

    /** A player who was already eliminated stays so. */
    Standings withResigned(Seat seat) {
        return remaining.contains(seat) ? withSeatOut(seat, resigned.with(seat)) : this;
    }

    private Standings withSeatOut(Seat seat, SeatSet nowResigned) {
        SeatSet left = remaining.without(seat);
        long nowExits = PerSeat.with(exits, seat, players - left.size());
        return new Standings(rules, players, left, nowResigned, nowExits, outcome);
    }

    Standings with(Outcome end) {
        return new Standings(rules, players, remaining, resigned, exits, end);
    }
}
