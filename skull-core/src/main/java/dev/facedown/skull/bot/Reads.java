package dev.facedown.skull.bot;

import dev.facedown.skull.SkullEvent;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;

/** The strong bot's memory: a {@link Read} on each seat. It uses only what is public, so any viewer's is the same. */
final class Reads {
    private final List<Read> seats = new ArrayList<>();
    private int discsOnMats;
    private int highBid;
    private boolean ownSkull;

    Read of(Seat seat) {
        while (seats.size() <= seat.index()) {
            seats.add(new Read());
        }
        return seats.get(seat.index());
    }

    void observe(SkullEvent event) {
        if (event instanceof SkullEvent.RoundStarted) {
            seats.forEach(Read::startRound);
            discsOnMats = 0;
            highBid = 0;
        } else if (event instanceof SkullEvent.DiscPlaced placed) {
            of(placed.seat()).place();
            discsOnMats++;
        } else if (event instanceof SkullEvent.BidMade bid) {
            of(bid.seat()).bid(bid.count(), highBid, discsOnMats);
            highBid = bid.count();
        } else if (event instanceof SkullEvent.Passed passed) {
            of(passed.seat()).pass();
        } else if (event instanceof SkullEvent.DiscFlipped flipped) {
            of(flipped.owner()).show(flipped.disc());
        } else if (event instanceof SkullEvent.ChallengeFailed failed) {
            ownSkull = failed.skullOwner().equals(failed.challenger());
        } else if (event instanceof SkullEvent.DiscLost lost) {
            of(lost.seat()).lose(lost.discsLeft(), ownSkull);
        }
    }
}
