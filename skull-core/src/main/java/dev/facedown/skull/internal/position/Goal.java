package dev.facedown.skull.internal.position;

import dev.facedown.skull.SkullRules;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** All that is stated of a position. Whether a game can reach it is for {@link Planner} to say. */
public record Goal(
        SkullRules rules,
        List<Standing> standings,
        Optional<Seat> starter,
        Optional<List<Seat>> exits,
        boolean mayHoldLastChance) {

    public static Goal atStart(int players, SkullRules rules) {
        return new Goal(
                rules, Collections.nCopies(players, Standing.AT_START), Optional.empty(), Optional.empty(), true);
    }

    public Goal with(Seat seat, UnaryOperator<Standing> change) {
        List<Standing> changed = new ArrayList<>(standings);
        changed.set(checked(seat).index(), change.apply(of(seat)));
        return new Goal(rules, changed, starter, exits, mayHoldLastChance);
    }

    public Goal withStarter(Seat seat) {
        return new Goal(rules, standings, Optional.of(checked(seat)), exits, mayHoldLastChance);
    }

    public Goal withExits(List<Seat> seats) {
        seats.forEach(this::checked);
        return new Goal(rules, standings, starter, Optional.of(seats), mayHoldLastChance);
    }

    public Goal withoutLastChance() {
        return new Goal(rules, standings, starter, exits, false);
    }

    private Seat checked(Seat seat) {
        if (seat.index() >= players()) {
            throw new IllegalArgumentException("this game's seats are 0 to " + (players() - 1));
        }
        return seat;
    }

    int players() {
        return standings.size();
    }

    Standing of(Seat seat) {
        return standings.get(seat.index());
    }

    List<Seat> seats(Predicate<Standing> test) {
        return seatsFrom(Seat.of(0), test);
    }

    List<Seat> seatsFrom(Seat first) {
        return seatsFrom(first, standing -> true);
    }

    /** Returns the seats that pass a test, clockwise from this one, which is tried first. */
    List<Seat> seatsFrom(Seat first, Predicate<Standing> test) {
        List<Seat> seats = new ArrayList<>();
        for (int step = 0; step < players(); step++) {
            Seat seat = Seat.of((first.index() + step) % players());
            if (test.test(of(seat))) {
                seats.add(seat);
            }
        }
        return seats;
    }

    /** Returns who starts a round that falls to this seat: the seat itself if it is in, or the next that is. */
    Seat heirOf(Seat seat) {
        return seatsFrom(seat, Standing::isIn).get(0);
    }

    /** Returns whether this seat's last loss gave it Last Chance. */
    boolean earnedLastChance(Seat seat) {
        return rules.lastChance() && of(seat).discs() == 1;
    }
}
