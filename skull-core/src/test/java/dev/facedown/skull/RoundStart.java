package dev.facedown.skull;

import static dev.facedown.skull.Disc.FLOWER;
import static dev.facedown.skull.Disc.SKULL;

import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.internal.state.Board;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** All that differs between the starts of two rounds at one table, but for their numbers. */
record RoundStart(List<List<Disc>> lost, List<Integer> wins, List<Seat> exits, Seat starter, boolean lastChance) {

    /** Returns whether no disc is down yet. No position has a Last Chance whose holder has since resigned. */
    static boolean isAt(SkullState state) {
        Board board = board(state);
        return board.phase() == Phase.OPENING
                && board.discsOnMats() == 0
                && board.lastChanceHolder().map(board::isIn).orElse(true);
    }

    static RoundStart of(SkullState state) {
        Board board = board(state);
        List<Seat> seats = seats(state.players());
        return new RoundStart(
                seats.stream().map(seat -> state.view(seat).lost()).toList(),
                seats.stream().map(board::wins).toList(),
                seats.stream()
                        .filter(seat -> !board.isIn(seat))
                        .sorted(Comparator.comparingInt(board::exit))
                        .toList(),
                board.starter(),
                board.lastChanceHolder().isPresent());
    }

    static Board board(SkullState state) {
        return state.view(Viewer.spectator()).unwrap().board();
    }

    static List<Seat> seats(int players) {
        return IntStream.range(0, players).mapToObj(Seat::of).toList();
    }

    List<Disc> owned(Seat seat) {
        List<Disc> owned = new ArrayList<>(List.of(FLOWER, FLOWER, FLOWER, SKULL));
        lost.get(seat.index()).forEach(owned::remove);
        return owned;
    }

    /** Forgets in which order the discs were lost and the seats went out. */
    RoundStart unordered() {
        return new RoundStart(
                lost.stream().map(discs -> discs.stream().sorted().toList()).toList(),
                wins,
                exits.stream().sorted().toList(),
                starter,
                lastChance);
    }

    /** States all but those orders and the starter. */
    SkullPosition withAnyStarter(SkullRules rules) {
        SkullPosition position = SkullPosition.of(lost.size(), rules);
        for (Seat seat : seats(lost.size())) {
            position = position.owns(seat, owned(seat).toArray(Disc[]::new)).wins(seat, wins.get(seat.index()));
            position = exits.contains(seat) && !owned(seat).isEmpty() ? position.resigned(seat) : position;
        }
        return position;
    }

    /** States all but those orders. */
    SkullPosition plainly(SkullRules rules) {
        SkullPosition position = withAnyStarter(rules).starter(starter);
        return lastChance ? position : position.withoutLastChance();
    }

    SkullPosition exactly(SkullRules rules) {
        SkullPosition position = plainly(rules).outInOrder(exits.toArray(Seat[]::new));
        for (Seat seat : seats(lost.size())) {
            position = position.lost(seat, lost.get(seat.index()).toArray(Disc[]::new));
        }
        return position;
    }
}
