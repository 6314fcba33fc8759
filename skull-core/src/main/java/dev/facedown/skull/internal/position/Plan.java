package dev.facedown.skull.internal.position;

import dev.facedown.table.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a past ends: with its last loss, and then perhaps one more round that hands the start to the right seat. */
public final class Plan {
    final Seat starter;

    /** Who loses the last disc. If no disc is lost, this is any seat. */
    final Seat loser;

    /** Whose skull causes that loss. That skull is in play for every earlier loss too. */
    final Seat keeper;

    // Who goes out before the round of that loss, who resigns during it, and who resigns after it, each in order.
    final List<Seat> outBefore;
    final List<Seat> outDuring;
    final List<Seat> outAfter;

    /** Who bids and resigns in the one more round, if that round is called off. */
    @Nullable
    Seat quitter;

    /** Whose flower is flipped last in the one more round, if the starter wins it. */
    @Nullable
    Seat flowerOwner;

    Plan(Seat starter, Seat loser, Seat keeper, List<Seat> outBefore, List<Seat> outDuring, List<Seat> outAfter) {
        this.starter = starter;
        this.loser = loser;
        this.keeper = keeper;
        this.outBefore = outBefore;
        this.outDuring = outDuring;
        this.outAfter = outAfter;
    }
}
