package dev.facedown.skull;

/** Whether play can go on to an end from a board that came from outside: from folded events, or a view's JSON. */
final class Soundness {

    private Soundness() {}

    static boolean isSound(Board board) {
        return board.phase == SkullView.Phase.OVER ? board.awaited == 0 : isUndecided(board) && fitsItsPhase(board);
    }

    private static boolean isUndecided(Board board) {
        for (int seat = 0; seat < board.players; seat++) {
            if (board.isIn(seat) && (board.discs(seat) == 0 || board.wins(seat) >= board.rules.winsNeeded())) {
                return false;
            }
        }
        return SeatSet.size(board.remaining) > 1;
    }

    private static boolean fitsItsPhase(Board board) {
        boolean oneIn = SeatSet.size(board.awaited) == 1 && (board.awaited & board.remaining) != 0;
        boolean bidding = board.auction.isOpen() && board.isIn(board.challenger());
        boolean challengers = board.auction.isOpen() && board.awaited == SeatSet.of(board.challenger());
        boolean skull = board.skullOwner != Board.NOBODY;
        boolean untouched = board.discsFlipped() == 0 && !skull;
        return switch (board.phase) {
            case OPENING -> !board.auction.isOpen() && (board.awaited & ~board.remaining) == 0;
            case ADDING -> oneIn && !board.auction.isOpen() && board.discsOnMats() > 0;
            case BIDDING -> oneIn && bidding && !challengers && untouched && board.auction.bid() <= board.discsOnMats();
            case FLIPPING -> oneIn && challengers && !skull && isWithinReach(board);
            case PICKING -> oneIn && bidding && !challengers && skull;
            case DISCARDING -> oneIn && challengers && skull;
            case NAMING -> challengers && !bidding;
            case OVER -> false;
        };
    }

    /** The challenger's own discs that are still face down will stay so. */
    private static boolean isWithinReach(Board board) {
        return board.auction.bid() <= board.discsOnMats() - board.faceDown(board.challenger());
    }
}
