package dev.facedown.skull.internal.rules;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.internal.state.Board;
import dev.facedown.skull.internal.state.CommandList;
import dev.facedown.skull.internal.state.Secrets;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;

/**
 * Lists what a viewer may send now, from their view alone: exactly what {@link Legality} accepts, but for resigning.
 */
public final class LegalCommands {

    private LegalCommands() {}

    public static List<SkullCommand> of(Board board, Viewer viewer, Secrets secrets) {
        return viewer instanceof Seat seat && board.awaits(seat) ? inTurn(board, seat, secrets) : List.of();
    }

    /** The seat must be awaited. */
    static CommandList inTurn(Board board, Seat seat, Secrets secrets) {
        return switch (board.phase()) {
            case OPENING -> CommandList.places(secrets.hand(board, seat));
            case ADDING -> CommandList.placesThenBids(secrets.hand(board, seat), board.discsOnMats());
            case BIDDING -> CommandList.passThenRaises(board.highBid(), board.discsOnMats());
            case FLIPPING -> CommandList.flips(board.flippableStacks());
            case PICKING -> CommandList.picks(board.discs(board.challenger()));
            case DISCARDING -> CommandList.discards(secrets.owned(board, seat));
            case NAMING -> CommandList.namings(board.remaining());
            case OVER -> throw new AssertionError("nobody is awaited once the game is over");
        };
    }
}
