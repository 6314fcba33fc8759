package dev.facedown.skull;

/**
 * A seat's whole secret is where its skull is: in hand, at some height in its stack, or gone as one of its losses.
 * Every other face follows from that and the board. A secret is a small number, and a state has one {@link PerSeat}.
 */
final class Secrets {
    static final int IN_HAND = 0;

    private static final int FIRST_LOSS = 8;
    private static final long LOSS_BITS = PerSeat.each(SkullRules.MOST_PLAYERS, FIRST_LOSS);

    private Secrets() {}

    /** Heights count from 1 at the bottom. */
    static int atHeight(int height) {
        return height;
    }

    /** Losses count from 0. */
    static int lostAs(int loss) {
        return FIRST_LOSS + loss;
    }

    /** Returns everyone's secrets once all stacks are back in hand: only lost skulls stay where they are. */
    static long takenBack(long secrets) {
        return secrets & (((secrets & LOSS_BITS) >>> 3) * 15);
    }

    static boolean ownsSkull(int secret) {
        return secret < FIRST_LOSS;
    }

    static int owned(Board board, int seat, int secret, Disc disc) {
        int skulls = ownsSkull(secret) ? 1 : 0;
        return switch (disc) {
            case FLOWER -> board.discs(seat) - skulls;
            case SKULL -> skulls;
            case LAST_CHANCE -> 0;
        };
    }

    static int inHand(Board board, int seat, int secret, Disc disc) {
        int skulls = secret == IN_HAND ? 1 : 0;
        int lastChances = board.hasLastChanceInHand(seat) ? 1 : 0;
        return switch (disc) {
            case FLOWER -> board.discsInHand(seat) - skulls - lastChances;
            case SKULL -> skulls;
            case LAST_CHANCE -> lastChances;
        };
    }

    /** Returns a disc in hand, in the row that draws go by: flowers, Last Chance, skull. */
    static Disc inHandAt(Board board, int seat, int secret, int index) {
        int flowers = inHand(board, seat, secret, Disc.FLOWER);
        if (index < flowers) {
            return Disc.FLOWER;
        }
        return index == flowers && board.hasLastChanceInHand(seat) ? Disc.LAST_CHANCE : Disc.SKULL;
    }

    /** Returns an owned disc, in the row that draws go by: flowers, skull. */
    static Disc ownedAt(Board board, int seat, int secret, int index) {
        return index < owned(board, seat, secret, Disc.FLOWER) ? Disc.FLOWER : Disc.SKULL;
    }

    static Disc inStackAt(Board board, int seat, int secret, int height) {
        if (board.isLastChanceAt(seat, height)) {
            return Disc.LAST_CHANCE;
        }
        return secret == atHeight(height) ? Disc.SKULL : Disc.FLOWER;
    }

    static Disc lostAt(int secret, int loss) {
        return secret == lostAs(loss) ? Disc.SKULL : Disc.FLOWER;
    }
}
