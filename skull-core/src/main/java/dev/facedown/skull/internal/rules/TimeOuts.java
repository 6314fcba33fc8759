package dev.facedown.skull.internal.rules;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Bid;
import dev.facedown.skull.SkullCommand.Discard;
import dev.facedown.skull.SkullCommand.Flip;
import dev.facedown.skull.SkullCommand.NameStarter;
import dev.facedown.skull.SkullCommand.Pass;
import dev.facedown.skull.SkullCommand.PickBlind;
import dev.facedown.skull.SkullCommand.Place;
import dev.facedown.skull.internal.state.Board;
import dev.facedown.skull.internal.state.Discs;
import dev.facedown.skull.internal.state.Transition;
import dev.facedown.table.Seat;

/** What the engine plays for an awaited seat that took too long. */
final class TimeOuts {

    private TimeOuts() {}

    static SkullCommand command(Transition move, Seat seat) {
        Board board = move.board();
        return switch (board.phase()) {
            case OPENING, ADDING -> move.hand(seat).isEmpty() ? new Bid(1) : new Place(drawFrom(move.hand(seat), move));
            case BIDDING -> new Pass();
            case FLIPPING -> new Flip(board.flippableStacks().nextAfter(seat));
            case PICKING -> new PickBlind(0);
            case DISCARDING -> new Discard(drawFrom(move.owned(seat), move));
            case NAMING -> new NameStarter(board.remaining().nextAfter(seat));
            case OVER -> throw new AssertionError("nobody is awaited once the game is over");
        };
    }

    /** Picks at random, since a fixed choice would tell the other players which disc it was. */
    private static Disc drawFrom(Discs discs, Transition move) {
        return discs.get(move.draw(discs.size()));
    }
}
