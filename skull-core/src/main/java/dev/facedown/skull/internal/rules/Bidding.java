package dev.facedown.skull.internal.rules;

import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.internal.state.Board;
import dev.facedown.skull.internal.state.SeatSet;
import dev.facedown.skull.internal.state.Transition;
import dev.facedown.table.Seat;

/** Each in turn raises or passes. It ends when only the high bidder is left, or at a bid of everything. */
final class Bidding {

    private Bidding() {}

    static void bid(Transition move, Seat seat, int count) {
        move.emitBidMade(seat, count);
        goOnAfter(move, seat);
    }

    static void pass(Transition move, Seat seat) {
        move.emitPassed(seat);
        goOnAfter(move, seat);
    }

    /** Goes on after the awaited seat has bid, passed or left. */
    static void goOnAfter(Transition move, Seat seat) {
        Board board = move.board();
        SeatSet rivals = board.rivalsStillBidding();
        if (rivals.isEmpty() || board.highBid() == board.discsOnMats()) {
            Challenge.begin(move);
        } else {
            move.emitTurnBegan(rivals.nextAfter(seat), Phase.BIDDING);
        }
    }
}
