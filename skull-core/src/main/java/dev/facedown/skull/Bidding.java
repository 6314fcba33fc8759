package dev.facedown.skull;

import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.skull.SkullEvent.Passed;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Seat;

/** Raise or pass, clockwise, until nobody is left to raise or there is nothing higher to bid. */
final class Bidding {

    private Bidding() {}

    static void bid(Draft draft, int seat, int count) {
        draft.add(new BidMade(Seat.of(seat), count));
        goOn(draft, seat);
    }

    static void pass(Draft draft, int seat) {
        draft.add(new Passed(Seat.of(seat)));
        goOn(draft, seat);
    }

    /** Goes on after the awaited seat has bid, passed or left. */
    static void goOn(Draft draft, int seat) {
        Board board = draft.board;
        int rivals = SeatSet.without(board.remaining & ~board.passed, board.auction.bidder());
        if (rivals == 0 || board.auction.bid() == board.discsOnMats()) {
            Challenge.begin(draft);
        } else {
            draft.await(SeatSet.next(rivals, seat), Phase.BIDDING);
        }
    }
}
