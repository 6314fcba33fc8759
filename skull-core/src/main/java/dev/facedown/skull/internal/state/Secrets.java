package dev.facedown.skull.internal.state;

import dev.facedown.skull.Disc;
import dev.facedown.table.Seat;
import java.util.stream.IntStream;

/**
 * What one seat knows beyond the board: where its skull is. That is in hand, at some height in its stack, or gone as
 * one of its losses. Every other face follows from that and the board.
 */
public final class Secrets {

    static final int FIRST_LOSS = 8;

    private static final Secrets[] BY_CODE =
            IntStream.range(0, 16).mapToObj(Secrets::new).toArray(Secrets[]::new);

    static final Secrets IN_HAND = ofCode(0);

    /**
     * Where the skull is: 0 in hand, its height in the stack from 1, or {@link #FIRST_LOSS} plus the number of discs
     * lost before it. Each code has one instance.
     */
    private final int code;

    private Secrets(int code) {
        this.code = code;
    }

    static Secrets ofCode(int code) {
        return BY_CODE[code];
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
        boolean lastChance = lent && board.mats.lastChanceHeight() == 0;
        boolean skull = code == IN_HAND.code;
        int ownPlaced = board.placed(seat) - (lent && !lastChance ? 1 : 0);
        return Discs.of(board.discs(seat) - ownPlaced - (skull ? 1 : 0), lastChance, skull);
    }

    /** Returns the discs that it owns, in hand or on the mat. */
    public Discs owned(Board board, Seat seat) {
        return Discs.of(board.discs(seat) - (ownsSkull() ? 1 : 0), false, ownsSkull());
    }

    boolean ownsSkull() {
        return code < FIRST_LOSS;
    }

    Disc faceAtHeight(int height) {
        return code == height ? Disc.SKULL : Disc.FLOWER;
    }

    Disc faceOfLoss(int loss) {
        return code == FIRST_LOSS + loss ? Disc.SKULL : Disc.FLOWER;
    }
}
