package dev.facedown.examples.lab.strangers;

import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.RandomSource;

/** Plays flowers while it has any, and bids only on its own and one more. It sees no use in keeping a skull. */
final class HonestNewcomer extends SimplePlayer {

    HonestNewcomer(RandomSource random) {
        super(random);
    }

    @Override
    boolean placesSkull(Turn turn) {
        return false;
    }

    @Override
    int open(Turn turn) {
        return turn.myStack() < 2 ? NO_BID : turn.myStack();
    }

    @Override
    int raise(Turn turn) {
        return turn.hasSkullDown() ? NO_BID : oneMoreUpTo(turn.myStack() + 1, turn);
    }

    @Override
    Player flip(Turn turn) {
        return turn.stacks().get(0);
    }

    @Override
    boolean discardsSkull(Turn turn) {
        return true;
    }
}
