package dev.facedown.examples.lab.strangers;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A view in which its seat is awaited, with the answers to what simple players ask of it.
 *
 * @param view what the seat knows
 */
record Turn(SkullView view) {

    Player me() {
        return view.seat((Seat) view.viewer());
    }

    /** Returns the others who are still in, clockwise from the left. */
    List<Player> rivals() {
        return others().stream()
                .filter(other -> other.status() == SkullView.Status.IN)
                .toList();
    }

    /** Returns the others who have a disc left to flip, clockwise from the left. */
    List<Player> stacks() {
        return others().stream().filter(other -> faceDown(other) > 0).toList();
    }

    int highBid() {
        return view.highBid();
    }

    /** Returns the lowest bid that may be made. */
    int nextBid() {
        return highBid() + 1;
    }

    int discsOnMats() {
        return view.discsOnMats();
    }

    int myStack() {
        return me().placed();
    }

    boolean isFirstDisc() {
        return myStack() == 0;
    }

    boolean hasSkullDown() {
        return me().stack().contains(Optional.of(Disc.SKULL));
    }

    boolean isOneWinAway(Player player) {
        return player.wins() == view.rules().winsNeeded() - 1;
    }

    static int faceDown(Player player) {
        return player.placed() - player.flipped();
    }

    private List<Player> others() {
        List<Player> seats = new ArrayList<>(view.seats());
        Collections.rotate(seats, -me().seat().index());
        return seats.subList(1, seats.size());
    }
}
