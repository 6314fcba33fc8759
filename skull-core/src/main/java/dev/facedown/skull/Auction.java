package dev.facedown.skull;

import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.table.Seat;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A round's bids: the high one, and behind it the auction as it stood before. */
record Auction(int bidder, int bid, @Nullable Auction before) {
    static final Auction NONE = new Auction(Board.NOBODY, 0, null);

    boolean isOpen() {
        return bid > 0;
    }

    Auction raised(int seat, int count) {
        return new Auction(seat, count, this);
    }

    int bidBy(int seat) {
        return bidder == seat || before == null ? bid : before.bidBy(seat);
    }

    List<BidMade> bids() {
        Deque<BidMade> bids = new ArrayDeque<>();
        for (Auction auction = this; auction != null && auction.isOpen(); auction = auction.before) {
            bids.addFirst(new BidMade(Seat.of(auction.bidder), auction.bid));
        }
        return List.copyOf(bids);
    }
}
