package dev.facedown.skull.internal.state;

import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.table.Seat;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A round's bids, as a linked list from the high bid back to the first. */
record Bids(@Nullable Seat bidder, int bid, @Nullable Bids before) {

    static final Bids NONE = new Bids(null, 0, null);

    Bids raised(Seat seat, int count) {
        return new Bids(seat, count, this);
    }

    int bidBy(Seat seat) {
        return seat.equals(bidder) || before == null ? bid : before.bidBy(seat);
    }

    List<BidMade> toList() {
        Deque<BidMade> made = new ArrayDeque<>();
        for (Bids bids = this; bids != null && bids.bidder != null; bids = bids.before) {
            made.addFirst(new BidMade(bids.bidder, bids.bid));
        }
        return List.copyOf(made);
    }
}
