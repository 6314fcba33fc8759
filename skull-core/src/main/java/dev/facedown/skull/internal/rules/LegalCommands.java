package dev.facedown.skull.internal.rules;

import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullCommand.Discard;
import dev.facedown.skull.SkullCommand.NameStarter;
import dev.facedown.skull.SkullCommand.PickBlind;
import dev.facedown.skull.internal.state.Board;
import dev.facedown.skull.internal.state.CommandList;
import dev.facedown.skull.internal.state.Secrets;
import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Lists what a viewer may send now, from their view alone: exactly what {@link Legality} accepts, but for resigning.
 */
public final class LegalCommands {

    private LegalCommands() {}

    public static List<SkullCommand> of(Board board, Viewer viewer, Secrets secrets) {
        if (!(viewer instanceof Seat seat) || !board.awaits(seat)) {
            return List.of();
        }
        return switch (board.phase()) {
            case OPENING -> CommandList.placesThenBids(secrets.hand(board, seat), 0);
            case ADDING -> CommandList.placesThenBids(secrets.hand(board, seat), board.discsOnMats());
            case BIDDING -> CommandList.passThenRaises(board.highBid(), board.discsOnMats());
            case FLIPPING -> CommandList.flips(board.flippableStacks());
            case PICKING ->
                CommandList.each(
                        IntStream.range(0, board.discs(board.challenger()))
                                .boxed()
                                .toList(),
                        PickBlind::new);
            case DISCARDING -> CommandList.each(secrets.owned(board, seat).faces(), Discard::new);
            case NAMING -> CommandList.each(board.remaining().toList(), NameStarter::new);
            case OVER -> List.of();
        };
    }
}
