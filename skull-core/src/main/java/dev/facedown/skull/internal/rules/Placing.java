package dev.facedown.skull.internal.rules;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.internal.state.Board;
import dev.facedown.skull.internal.state.Transition;
import dev.facedown.table.Seat;

/** The opening, where everyone places a disc in any order, and then adding, clockwise from the starter. */
final class Placing {

    private Placing() {}

    static void place(Transition move, Seat seat, Disc disc) {
        move.emitDiscPlaced(seat, disc);
        goOnAfter(move, seat);
    }

    /** Goes on after an awaited seat has placed or left. */
    static void goOnAfter(Transition move, Seat seat) {
        Board board = move.board();
        if (board.phase() == Phase.ADDING) {
            move.emitTurnBegan(board.remaining().nextAfter(seat), Phase.ADDING);
        } else if (board.awaitsNobody()) {
            move.emitTurnBegan(board.starter(), Phase.ADDING);
        }
    }
}
