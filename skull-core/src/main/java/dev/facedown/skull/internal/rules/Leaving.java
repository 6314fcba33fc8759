package dev.facedown.skull.internal.rules;

import dev.facedown.skull.SkullEvent.PlayerResigned;
import dev.facedown.skull.SkullEvent.RoundCalledOff;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.internal.state.Board;
import dev.facedown.skull.internal.state.Transition;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;

/** Resigning, which can come at any moment, and must never leave the game waiting for someone who has gone. */
final class Leaving {

    private Leaving() {}

    static void resign(Transition move, Seat seat) {
        boolean wasAwaited = move.board().awaits(seat);
        move.emit(new PlayerResigned(seat));
        Board board = move.board();
        if (board.remaining().size() == 1) {
            Ending.end(move, Outcome.LAST_PLAYER);
        } else if (board.isHighBidder(seat)) {
            // A challenger who is to name a starter has already settled the round.
            if (board.phase() != Phase.NAMING) {
                move.emit(new RoundCalledOff());
            }
            Rounds.next(move, seat);
        } else if (wasAwaited && board.phase() == Phase.PICKING) {
            Loss.loseUnpicked(move);
        } else if (wasAwaited && board.phase() == Phase.BIDDING) {
            Bidding.goOnAfter(move, seat);
        } else if (wasAwaited) {
            Placing.goOnAfter(move, seat);
        }
    }
}
