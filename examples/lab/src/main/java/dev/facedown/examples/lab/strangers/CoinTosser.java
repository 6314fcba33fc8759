package dev.facedown.examples.lab.strangers;

import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.RandomSource;

/** Tosses a coin for nearly everything, but keeps its bids small and knows not to raise over its own skull. */
final class CoinTosser extends SimplePlayer {

    CoinTosser(RandomSource random) {
        super(random);
    }

    @Override
    boolean placesSkull(Turn turn) {
        return chance(50);
    }

    @Override
    int open(Turn turn) {
        return chance(50) ? between(1, 2) : NO_BID;
    }

    @Override
    int raise(Turn turn) {
        return !turn.hasSkullDown() && chance(50) ? turn.nextBid() : NO_BID;
    }

    @Override
    Player flip(Turn turn) {
        return anyOf(turn.stacks());
    }

    @Override
    boolean discardsSkull(Turn turn) {
        return chance(50);
    }
}
