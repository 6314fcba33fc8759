package dev.facedown.skull.internal.position;

import dev.facedown.table.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a past ends: with its last loss, and then perhaps one more round that hands the start to the right seat.
 *
 * @param quitter who bids and resigns in that round, if it is called off
 * @param flowerOwner whose flower is the last to be flipped in that round, if the starter wins it
 */
public record Plan(
        Seat starter,
        LastLoss loss,
        @Nullable Seat quitter,
        @Nullable Seat flowerOwner) {

    /**
     * The last disc to be lost. If no disc was lost, both seats are the starter's.
     *
     * @param keeper whose skull caused it. That skull was in play for every earlier loss too
     * @param outBefore who goes out before that round, in order
     * @param outDuring who resigns in that round, in order
     * @param outAfter who resigns after it, in order
     */
    record LastLoss(Seat loser, Seat keeper, List<Seat> outBefore, List<Seat> outDuring, List<Seat> outAfter) {}
}
