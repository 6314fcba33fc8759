package dev.facedown.examples.lab.strangers;

import static java.util.Comparator.comparingInt;

import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.RandomSource;
import java.util.Collections;

/**
 * Does what worked last round: flowers and big bids after a success, the skull and small ones after a failure. It
 * believes whoever bid the most, and flips them first.
 */
final class BandwagonRider extends SimplePlayer {
    private boolean flowersPaid = true;

    BandwagonRider(RandomSource random) {
        super(random);
    }

    @Override
    boolean placesSkull(Turn turn) {
        return chance(flowersPaid ? 15 : 70);
    }

    @Override
    int open(Turn turn) {
        return flowersPaid && !turn.hasSkullDown() ? between(2, 3) : NO_BID;
    }

    @Override
    int raise(Turn turn) {
        return turn.hasSkullDown() ? NO_BID : oneMoreUpTo(flowersPaid ? turn.discsOnMats() - 1 : 2, turn);
    }

    @Override
    Player flip(Turn turn) {
        return Collections.max(turn.stacks(), comparingInt(Player::bid));
    }

    @Override
    boolean discardsSkull(Turn turn) {
        // A skull has just worked, if only on its owner, so it is worth keeping.
        return false;
    }

    @Override
    public void observe(SkullEvent event) {
        if (event instanceof SkullEvent.ChallengeSucceeded) {
            flowersPaid = true;
        } else if (event instanceof SkullEvent.ChallengeFailed) {
            flowersPaid = false;
        }
    }
}
