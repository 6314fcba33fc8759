package dev.facedown.skull;

import dev.facedown.skull.SkullEvent.PlayerResigned;
import dev.facedown.skull.SkullEvent.RoundCalledOff;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Outcome;
import dev.facedown.table.Seat;

/** Resigning, which can come at any moment, and must never leave the game waiting for someone who has gone. */
final class Leaving {

    private Leaving() {}

    static void resign(Draft draft, int seat) {
        Board board = draft.board;
        boolean wasAwaited = board.awaits(seat);
        draft.add(new PlayerResigned(Seat.of(seat)));
        if (SeatSet.size(board.remaining) == 1) {
            Ending.end(draft, Outcome.LAST_PLAYER);
        } else if (seat == board.challenger()) {
            // A challenger who is to name a starter has already settled the round.
            if (board.phase != Phase.NAMING) {
                draft.add(new RoundCalledOff());
            }
            Rounds.next(draft, seat);
        } else if (wasAwaited && board.phase == Phase.PICKING) {
            Loss.loseBlind(draft, 0);
        } else if (wasAwaited && board.phase == Phase.BIDDING) {
            Bidding.goOn(draft, seat);
        } else if (wasAwaited) {
            Placing.goOn(draft, seat);
        }
    }
}
