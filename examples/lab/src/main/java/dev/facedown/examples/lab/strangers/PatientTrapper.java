package dev.facedown.examples.lab.strangers;

import static java.util.Comparator.comparingInt;

import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.RandomSource;
import java.util.Collections;

/**
 * Leads with its skull nearly every round and waits for others to flip it. It goes for a success only in the odd round
 * without a trap, or when one rival is left.
 */
final class PatientTrapper extends SimplePlayer {

    PatientTrapper(RandomSource random) {
        super(random);
    }

    @Override
    boolean placesSkull(Turn turn) {
        return turn.isFirstDisc() && chance(turn.rivals().size() > 1 ? 85 : 40);
    }

    @Override
    int open(Turn turn) {
        return turn.hasSkullDown() ? NO_BID : 1;
    }

    @Override
    int raise(Turn turn) {
        return turn.hasSkullDown() ? NO_BID : oneMoreUpTo(turn.rivals().size() + 1, turn);
    }

    @Override
    Player flip(Turn turn) {
        // Whoever has lost the most discs is the likeliest to have lost the skull.
        return Collections.min(turn.stacks(), comparingInt(Player::discs));
    }

    @Override
    boolean discardsSkull(Turn turn) {
        return false;
    }
}
