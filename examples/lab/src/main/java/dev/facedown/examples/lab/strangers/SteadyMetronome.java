package dev.facedown.examples.lab.strangers;

import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.RandomSource;
import java.util.List;

/**
 * Keeps to a routine: the skull every third round, two discs and then a bid of two, and never a bid above three. It
 * flips from the right.
 */
final class SteadyMetronome extends SimplePlayer {

    SteadyMetronome(RandomSource random) {
        super(random);
    }

    @Override
    boolean placesSkull(Turn turn) {
        // Its seat sets the beat, so that two of a kind do not keep time.
        return !turn.isFirstDisc() && (turn.view().round() + turn.me().seat().index()) % 3 == 0;
    }

    @Override
    int open(Turn turn) {
        return turn.myStack() < 2 ? NO_BID : 2;
    }

    @Override
    int raise(Turn turn) {
        return turn.hasSkullDown() ? NO_BID : 3;
    }

    @Override
    Player flip(Turn turn) {
        List<Player> stacks = turn.stacks();
        return stacks.get(stacks.size() - 1);
    }

    @Override
    boolean discardsSkull(Turn turn) {
        return turn.view().round() % 2 == 0;
    }
}
