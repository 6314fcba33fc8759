package dev.facedown.skull;

import dev.facedown.skull.SkullEvent.DiscPlaced;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Seat;
import java.util.Optional;

/** The opening, where everyone places a disc in any order, and then adding, clockwise from the starter. */
final class Placing {

    private Placing() {}

    static void place(Draft draft, int seat, Disc disc) {
        draft.add(new DiscPlaced(Seat.of(seat), Optional.of(disc)));
        goOn(draft, seat);
    }

    /** Goes on after an awaited seat has placed or left. */
    static void goOn(Draft draft, int seat) {
        Board board = draft.board;
        if (board.phase == Phase.ADDING) {
            draft.await(board.nextRemaining(seat), Phase.ADDING);
        } else if (board.awaited == 0) {
            draft.await(board.starter, Phase.ADDING);
        }
    }
}
