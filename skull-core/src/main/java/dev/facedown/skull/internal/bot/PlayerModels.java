package dev.facedown.skull.internal.bot;

import dev.facedown.skull.SkullEvent;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;

/** The strong bot's memory: a {@link PlayerModel} for each seat. It reads only public facts, so seats may share one. */
public final class PlayerModels {
    private final List<PlayerModel> seats = new ArrayList<>();
    private int discsOnMats;
    private int highBid;
    private boolean flippedOwnSkull;

    PlayerModel of(Seat seat) {
        while (seats.size() <= seat.index()) {
            seats.add(new PlayerModel());
        }
        return seats.get(seat.index());
    }

    public void observe(SkullEvent event) {
        if (event instanceof SkullEvent.RoundStarted) {
            seats.forEach(PlayerModel::onRoundStarted);
            discsOnMats = 0;
            highBid = 0;
        } else if (event instanceof SkullEvent.DiscPlaced placed) {
            of(placed.seat()).onPlace();
            discsOnMats++;
        } else if (event instanceof SkullEvent.BidMade bid) {
            of(bid.seat()).onBid(bid.count(), highBid, discsOnMats);
            highBid = bid.count();
        } else if (event instanceof SkullEvent.Passed passed) {
            of(passed.seat()).onPass();
        } else if (event instanceof SkullEvent.DiscFlipped flipped) {
            of(flipped.owner()).onFlip(flipped.disc());
        } else if (event instanceof SkullEvent.ChallengeFailed failed) {
            flippedOwnSkull = failed.skullOwner().equals(failed.challenger());
        } else if (event instanceof SkullEvent.DiscLost lost) {
            of(lost.seat()).onLoss(lost.discsLeft(), flippedOwnSkull);
        }
    }
}
