package dev.facedown.skull.internal.state;

import dev.facedown.skull.SkullRules;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;
import org.jspecify.annotations.Nullable;

/**
 * The part of a board that changes only as a round or a player's game ends: who is still in, with how many discs and
 * successes, which round it is and who starts it, and at last the outcome.
 *
 * @param discs each seat's count, packed by {@link PerSeat}, as {@code wins} and {@code exits} are
 */
record Standings(
        SkullRules rules,
        int players,
        SeatSet remaining,
        SeatSet resigned,
        long discs,
        long wins,
        long exits,
        @Nullable Outcome outcome) {

    static Standings atStart(int players, SkullRules rules) {
        long discs = PerSeat.each(players, Board.DISCS_EACH);
        return new Standings(rules, players, SeatSet.all(players), SeatSet.EMPTY, discs, 0, 0, null);
    }

    Standings withDiscs(Seat seat, int count) {
        long changed = PerSeat.with(discs, seat, count);
        return new Standings(rules, players, remaining, resigned, changed, wins, exits, outcome);
    }

    Standings withWins(Seat seat, int count) {
        long changed = PerSeat.with(wins, seat, count);
        return new Standings(rules, players, remaining, resigned, discs, changed, exits, outcome);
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
        return new Standings(rules, players, left, nowResigned, discs, wins, nowExits, outcome);
    }

    Standings with(Outcome end) {
        return new Standings(rules, players, remaining, resigned, discs, wins, exits, end);
    }
}
