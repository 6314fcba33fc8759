package dev.facedown.examples.lab.strangers;

import static java.util.Comparator.comparingInt;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.RandomSource;
import java.util.Collections;

/**
 * Stacks all its flowers before it bids, so as to flip few discs but its own, and sometimes tops them with the skull.
 * It digs through one stack before it starts another.
 */
final class TowerBuilder extends SimplePlayer {

    TowerBuilder(RandomSource random) {
        super(random);
    }

    @Override
    boolean placesSkull(Turn turn) {
        return turn.myStack() >= 2 && chance(30);
    }

    @Override
    int open(Turn turn) {
        boolean hasFlowerLeft = turn.view().hand().contains(Disc.FLOWER);
        return hasFlowerLeft || turn.hasSkullDown() ? NO_BID : turn.myStack();
    }

    @Override
    int raise(Turn turn) {
        return turn.hasSkullDown() ? NO_BID : turn.myStack();
    }

    @Override
    Player flip(Turn turn) {
        return Collections.max(turn.stacks(), comparingInt(Player::flipped));
    }

    @Override
    boolean discardsSkull(Turn turn) {
        // Every flower is a storey of the next tower.
        return true;
    }
}
