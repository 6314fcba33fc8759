package dev.facedown.skull;

import dev.facedown.table.Seat;

/** What a time-out plays. A disc is drawn, since a fixed choice would tell the table which it was. */
final class TimeOuts {

    private TimeOuts() {}

    static SkullCommand command(Draft draft, int seat) {
        Board board = draft.board;
        int secret = draft.secret(seat);
        return switch (board.phase) {
            case OPENING, ADDING ->
                board.discsInHand(seat) == 0
                        ? new SkullCommand.Bid(1)
                        : new SkullCommand.Place(
                                Secrets.inHandAt(board, seat, secret, draft.draw(board.discsInHand(seat))));
            case BIDDING -> new SkullCommand.Pass();
            case FLIPPING -> new SkullCommand.Flip(Seat.of(SeatSet.next(board.flippable(), seat)));
            case PICKING -> new SkullCommand.PickBlind(0);
            case DISCARDING ->
                new SkullCommand.Discard(Secrets.ownedAt(board, seat, secret, draft.draw(board.discs(seat))));
            case NAMING -> new SkullCommand.NameStarter(Seat.of(board.nextRemaining(seat)));
            case OVER -> throw new AssertionError("nobody is awaited once the game is over");
        };
    }
}
