package dev.facedown.examples.lab.strangers;

import static java.util.Comparator.comparingInt;

import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.RandomSource;
import java.util.Collections;

/**
 * Plays by the score: it lays its skull for a rival who is one success from winning, and takes the challenge away from
 * them if it can. It expects flowers from those with the most successes.
 */
final class ScoreWatcher extends SimplePlayer {

    ScoreWatcher(RandomSource random) {
        super(random);
    }

    @Override
    boolean placesSkull(Turn turn) {
        boolean threatened = turn.rivals().stream().anyMatch(turn::isOneWinAway);
        return threatened && chance(turn.isOneWinAway(turn.me()) ? 35 : 80);
    }

    @Override
    int open(Turn turn) {
        return turn.hasSkullDown() ? NO_BID : turn.myStack();
    }

    @Override
    int raise(Turn turn) {
        if (turn.hasSkullDown()) {
            return NO_BID;
        }
        Player bidder = turn.view().seat(turn.view().highBidder().orElseThrow());
        boolean gameAtStake = turn.isOneWinAway(bidder) || turn.isOneWinAway(turn.me());
        return gameAtStake ? turn.nextBid() : oneMoreUpTo(2, turn);
    }

    @Override
    Player flip(Turn turn) {
        return Collections.max(turn.stacks(), comparingInt(Player::wins));
    }

    @Override
    boolean discardsSkull(Turn turn) {
        return turn.isOneWinAway(turn.me());
    }
}
