package dev.facedown.examples.lab.strangers;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import java.util.List;
import java.util.Optional;

/** Turns a player's five wishes into legal commands, so that no player has to think of what the rules allow. */
abstract class SimplePlayer implements Bot<SkullCommand, SkullEvent, SkullView> {
    /** Adds a disc rather than opening the bidding, or passes rather than raising. */
    static final int NO_BID = 0;

    private final RandomSource random;

    SimplePlayer(RandomSource random) {
        this.random = random;
    }

    /** Returns whether to place the skull rather than a flower. A hand that has only the other plays that. */
    abstract boolean placesSkull(Turn turn);

    /** Returns the first bid, or {@link #NO_BID}, which with an empty hand bids 1. Too high a bid is cut to fit. */
    abstract int open(Turn turn);

    /** Returns the bid to raise to. Too high a bid is cut to fit, and too low a one passes. */
    abstract int raise(Turn turn);

    /** Returns which of {@link Turn#stacks} to flip from. */
    abstract Player flip(Turn turn);

    /** Returns whether to give up the skull rather than a flower, after flipping it oneself. */
    abstract boolean discardsSkull(Turn turn);

    @Override
    public final Optional<SkullCommand> choose(SkullView view) {
        List<SkullCommand> legal = view.legalCommands();
        if (legal.isEmpty()) {
            return Optional.empty();
        }
        Turn turn = new Turn(view);
        SkullCommand command = switch (view.phase()) {
            case OPENING -> place(turn);
            case ADDING -> addOrOpen(turn);
            case BIDDING -> raiseOrPass(turn);
            case FLIPPING -> new SkullCommand.Flip(flip(turn).seat());
            case DISCARDING -> new SkullCommand.Discard(discardsSkull(turn) ? Disc.SKULL : Disc.FLOWER);
            // A blind pick takes no skill, and whoever names a starter has already lost.
            default -> anyOf(legal);
        };
        return Optional.of(command);
    }

    final boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    /** Returns a number from {@code low} to {@code high}, both included. */
    final int between(int low, int high) {
        return low + random.nextInt(high - low + 1);
    }

    final <T> T anyOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Returns the smallest raise if it is within the limit, and otherwise passes. */
    static int oneMoreUpTo(int limit, Turn turn) {
        return turn.nextBid() <= limit ? turn.nextBid() : NO_BID;
    }

    private SkullCommand place(Turn turn) {
        // A hand is sorted with the skull last, so each end is the nearest thing to one of the wishes.
        List<Disc> hand = turn.view().hand();
        return new SkullCommand.Place(hand.get(placesSkull(turn) ? hand.size() - 1 : 0));
    }

    private SkullCommand addOrOpen(Turn turn) {
        int count = open(turn);
        return count == NO_BID && !turn.view().hand().isEmpty() ? place(turn) : bid(Math.max(1, count), turn);
    }

    private SkullCommand raiseOrPass(Turn turn) {
        int count = raise(turn);
        return count > turn.highBid() ? bid(count, turn) : new SkullCommand.Pass();
    }

    private static SkullCommand bid(int count, Turn turn) {
        return new SkullCommand.Bid(Math.min(count, turn.discsOnMats()));
    }
}
