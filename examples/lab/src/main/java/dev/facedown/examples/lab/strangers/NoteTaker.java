package dev.facedown.examples.lab.strangers;

import static java.util.Comparator.comparingInt;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/**
 * Tallies the faces that each player has shown. It counts on one flower from everyone with a clean record, and flips
 * the cleanest first.
 */
final class NoteTaker extends SimplePlayer {
    /** One skull is remembered as long as it takes to show this many flowers. */
    private static final int SKULL_PENALTY = 3;

    private final Map<Seat, Integer> tallies = new HashMap<>();

    NoteTaker(RandomSource random) {
        super(random);
    }

    @Override
    boolean placesSkull(Turn turn) {
        return chance(turn.isFirstDisc() ? 30 : 50);
    }

    @Override
    int open(Turn turn) {
        if (turn.hasSkullDown()) {
            return chance(25) ? 1 : NO_BID;
        }
        return turn.myStack() + trustedStacks(turn) / 2;
    }

    @Override
    int raise(Turn turn) {
        return turn.hasSkullDown() ? NO_BID : oneMoreUpTo(turn.myStack() + trustedStacks(turn), turn);
    }

    @Override
    Player flip(Turn turn) {
        return Collections.max(turn.stacks(), comparingInt(this::trust));
    }

    @Override
    boolean discardsSkull(Turn turn) {
        return chance(20);
    }

    @Override
    public void observe(SkullEvent event) {
        if (event instanceof SkullEvent.DiscFlipped flipped) {
            tallies.merge(flipped.owner(), flipped.disc() == Disc.SKULL ? -SKULL_PENALTY : 1, Integer::sum);
        }
    }

    private int trustedStacks(Turn turn) {
        return (int) turn.stacks().stream().filter(owner -> trust(owner) >= 0).count();
    }

    private int trust(Player owner) {
        return tallies.getOrDefault(owner.seat(), 0);
    }
}
