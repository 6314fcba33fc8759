package dev.facedown.skull.internal.state;

import dev.facedown.skull.Disc;
import dev.facedown.table.Seat;

/**
 * What one seat knows beyond the board: where its skull is. That is in hand, at some height in its stack, or gone as
 * one of its losses. Every other face follows from that and the board.
 */
public final class Secrets {

    static final int FIRST_LOSS = 8;

    static final Secrets IN_HAND = ofCode(0);

    /**
     * Where the skull is: 0 in hand, its height in the stack from 1, or {@link #FIRST_LOSS} plus the number of discs
     * lost before it.
     */
    private final int code;

    private Secrets(int code) {
        this.code = code;
    }

    static Secrets ofCode(int code) {
        return new Secrets(code);
    }

    static Secrets atHeight(int height) {
        return ofCode(height);
    }

    static Secrets lostAs(int loss) {
        return ofCode(FIRST_LOSS + loss);
    }

    int code() {
        return code;
    }

    /** Returns the discs in hand of the seat whose secrets these are. */
    public Discs hand(Board board, Seat seat) {
        boolean lent = board.holdsLastChance(seat);
        int lastChances = lent && board.mats.lastChanceHeight() == 0 ? 1 : 0;
        int skulls = oneIfCodeIsBelow(1);
        int inHand = board.discs(seat) + (lent ? 1 : 0) - board.placed(seat);
        return Discs.of(inHand - lastChances - skulls, lastChances, skulls);
    }

    /** Returns the discs that it owns, in hand or on the mat. */
    public Discs owned(Board board, Seat seat) {
        int skulls = oneIfCodeIsBelow(FIRST_LOSS);
        return Discs.of(board.discs(seat) - skulls, 0, skulls);
    }

    /** Takes the sign bit, since in random play a branch on where the skull is would often be mispredicted. */
    private int oneIfCodeIsBelow(int limit) {
        return (code - limit) >>> 31;
    }

    /** Returns the face of the top face-down disc of its stack. */
    public Disc nextToFlip(Board board, Seat seat) {
        return faceAt(board, seat, board.faceDown(seat));
    }

    Disc faceAt(Board board, Seat seat, int height) {
        if (board.isLastChanceAt(seat, height)) {
            return Disc.LAST_CHANCE;
        }
        return code == height ? Disc.SKULL : Disc.FLOWER;
    }

    Disc faceOfLoss(int loss) {
        return code == FIRST_LOSS + loss ? Disc.SKULL : Disc.FLOWER;
    }
}
