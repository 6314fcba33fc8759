package dev.facedown.skull.internal.type;

import dev.facedown.skull.SkullView;
import dev.facedown.table.Message;
import dev.facedown.table.Seat;

/** What a viewer should do now. */
final class Prompts {
    private Prompts() {}

    static Message of(SkullView view) {
        if (!view.isOver()
                && !(view.viewer() instanceof Seat seat && view.awaiting().contains(seat))) {
            return Message.of("table.prompt.waiting", view.awaiting());
        }
        return switch (view.phase()) {
            case OPENING -> prompt("opening");
            case ADDING -> prompt(view.hand().isEmpty() ? "adding.handEmpty" : "adding");
            case BIDDING -> prompt("bidding", view.highBid());
            case FLIPPING -> prompt("flipping", view.highBid() - flipped(view));
            case PICKING -> prompt("picking", view.highBidder().orElseThrow());
            case DISCARDING -> prompt("discarding");
            case NAMING -> prompt("naming");
            case OVER -> Message.of("table.prompt.over");
        };
    }

    /** Returns how many discs the challenger has flipped. */
    static int flipped(SkullView view) {
        return view.seats().stream().mapToInt(SkullView.Player::flipped).sum();
    }

    private static Message prompt(String key, Object... arguments) {
        return Message.of("skull.prompt." + key, arguments);
    }
}
