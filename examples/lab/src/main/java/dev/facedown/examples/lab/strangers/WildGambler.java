package dev.facedown.examples.lab.strangers;

import static java.util.Comparator.comparingInt;

import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.RandomSource;
import java.util.Collections;

/** Wants every challenge: it opens at once on most of the table, raises in jumps and flips the tallest stack. */
final class WildGambler extends SimplePlayer {

    WildGambler(RandomSource random) {
        super(random);
    }

    @Override
    boolean placesSkull(Turn turn) {
        return chance(10);
    }

    @Override
    int open(Turn turn) {
        return turn.hasSkullDown() ? NO_BID : turn.discsOnMats() * 2 / 3;
    }

    @Override
    int raise(Turn turn) {
        return turn.hasSkullDown() ? NO_BID : turn.highBid() + between(1, 2);
    }

    @Override
    Player flip(Turn turn) {
        return Collections.max(turn.stacks(), comparingInt(Turn::faceDown));
    }

    @Override
    boolean discardsSkull(Turn turn) {
        return turn.me().discs() <= 2;
    }
}
