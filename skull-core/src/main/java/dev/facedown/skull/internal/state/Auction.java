package dev.facedown.skull.internal.state;

import dev.facedown.skull.SkullEvent.BidMade;
import dev.facedown.table.Seat;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A round's bidding: who has passed, and the bids, as a linked list from the high bid back to the first. */
record Auction(@Nullable Seat bidder, int bid, @Nullable Auction before, SeatSet passed) {

    static final Auction NONE = new Auction(null, 0, null, SeatSet.EMPTY);

    Auction raised(Seat seat, int count) {
        return new Auction(seat, count, this, passed);
    }

    Auction withPassed(SeatSet seats) {
        return new Auction(bidder, bid, before, seats);
    }

    int bidBy(Seat seat) {
        return seat.equals(bidder) || before == null ? bid : before.bidBy(seat);
    }

    List<BidMade> bids() {
        Deque<BidMade> bids = new ArrayDeque<>();
        for (Auction auction = this; auction != null && auction.bidder != null; auction = auction.before) {
            bids.addFirst(new BidMade(auction.bidder, auction.bid));
        }
        return List.copyOf(bids);
    }

    /** Ignores when each player passed, since a view's JSON does not record that. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Auction that && passed.equals(that.passed) && bids().equals(that.bids());
    }

    @Override
    public int hashCode() {
        return 31 * bids().hashCode() + passed.hashCode();
    }
}
