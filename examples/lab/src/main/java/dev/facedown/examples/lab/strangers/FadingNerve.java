package dev.facedown.examples.lab.strangers;

import static java.util.Comparator.comparingInt;

import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.RandomSource;
import java.util.Collections;

/**
 * Starts out brash, even raising over its own skull, and grows more careful with each disc that it loses until it hides
 * behind the skull. It takes the top disc of every stack before it goes deeper.
 */
final class FadingNerve extends SimplePlayer {

    FadingNerve(RandomSource random) {
        super(random);
    }

    @Override
    boolean placesSkull(Turn turn) {
        return chance(20 + 25 * scars(turn));
    }

    @Override
    int open(Turn turn) {
        return scars(turn) == 0 || !turn.hasSkullDown() ? daring(turn) - 1 : NO_BID;
    }

    @Override
    int raise(Turn turn) {
        boolean triesIt = !turn.hasSkullDown() || (scars(turn) == 0 && chance(40));
        return triesIt ? oneMoreUpTo(daring(turn), turn) : NO_BID;
    }

    @Override
    Player flip(Turn turn) {
        return Collections.min(turn.stacks(), comparingInt(Player::flipped));
    }

    @Override
    boolean discardsSkull(Turn turn) {
        // The first time, it blames the skull.
        return scars(turn) == 0;
    }

    private static int scars(Turn turn) {
        return turn.view().lost().size();
    }

    /** Returns the highest bid that it dares to make: one for each disc that it still owns. */
    private static int daring(Turn turn) {
        return turn.me().discs();
    }
}
