package dev.facedown.skull.internal.state;

import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.table.Seat;

/** Checks a board that came from outside: from a host's set-up, from replayed events, or from a view's JSON. */
final class BoardChecks {

    private BoardChecks() {}

    static void requirePlayers(int players, SkullRules rules) {
        if (players < rules.minPlayers() || players > rules.maxPlayers()) {
            boolean couldBeRaised = players > rules.maxPlayers() && players <= SeatSet.CAPACITY;
            String range =
                    rules.minPlayers() + (rules.maxPlayers() > rules.minPlayers() ? " to " + rules.maxPlayers() : "");
            throw new IllegalArgumentException(
                    "Skull takes " + range + " players" + (couldBeRaised ? ", unless maxPlayers is raised" : ""));
        }
        if (rules.starter().isPresent() && rules.starter().get().index() >= players) {
            throw new IllegalArgumentException("the starter must be a seat from 0 to " + (players - 1));
        }
    }

    /** Returns whether the game is over or can be played to an end, as it can after a whole move. */
    static boolean isPlayable(Board board) {
        return board.phase == Phase.OVER ? board.awaited().isEmpty() : isUndecided(board) && fitsItsPhase(board);
    }

    private static boolean isUndecided(Board board) {
        for (Seat seat : board.remaining().toList()) {
            if (board.discs(seat) == 0 || board.wins(seat) >= board.rules().winsNeeded()) {
                return false;
            }
        }
        return board.remaining().size() > 1;
    }

    private static boolean fitsItsPhase(Board board) {
        boolean awaitedAreIn = board.awaited().without(board.remaining()).isEmpty();
        boolean onesTurn = board.awaited().size() == 1 && awaitedAreIn;
        boolean bid = board.highBid() > 0;
        boolean bidderIsIn = bid && board.isIn(board.challenger());
        boolean biddersTurn = bid && board.awaited().equals(SeatSet.of(board.challenger()));
        boolean rivalsTurn = onesTurn && bidderIsIn && !biddersTurn;
        boolean skull = board.isSkullShowing();
        return switch (board.phase) {
            case OPENING -> !bid && awaitedAreIn;
            case ADDING -> onesTurn && !bid && board.discsOnMats() > 0;
            case BIDDING -> rivalsTurn && !skull && board.discsFlipped() == 0 && board.highBid() <= board.discsOnMats();
            case FLIPPING -> onesTurn && biddersTurn && !skull && canReachTheBid(board);
            case PICKING -> rivalsTurn && skull;
            case DISCARDING -> onesTurn && biddersTurn && skull;
            case NAMING -> biddersTurn && !bidderIsIn;
            case OVER -> false;
        };
    }

    /** The challenger's own discs that are still face down cannot be flipped any more. */
    private static boolean canReachTheBid(Board board) {
        return board.highBid() <= board.discsOnMats() - board.faceDown(board.challenger());
    }
}
