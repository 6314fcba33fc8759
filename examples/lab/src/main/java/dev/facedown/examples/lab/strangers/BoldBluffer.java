package dev.facedown.examples.lab.strangers;

import static java.util.Comparator.comparingInt;

import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.RandomSource;
import java.util.Collections;

/**
 * Bids at once whatever it has played, and nudges a low bid up over its own skull in the hope of being outbid. It
 * suspects every bidder of the same, so it flips the quietest first.
 */
final class BoldBluffer extends SimplePlayer {

    BoldBluffer(RandomSource random) {
        super(random);
    }

    @Override
    boolean placesSkull(Turn turn) {
        return chance(55);
    }

    @Override
    int open(Turn turn) {
        return turn.hasSkullDown() ? 1 : 2;
    }

    @Override
    int raise(Turn turn) {
        int half = turn.discsOnMats() / 2;
        return oneMoreUpTo(turn.hasSkullDown() ? half : half + 1, turn);
    }

    @Override
    Player flip(Turn turn) {
        return Collections.min(turn.stacks(), comparingInt(Player::bid));
    }

    @Override
    boolean discardsSkull(Turn turn) {
        return false;
    }
}
