package dev.facedown.examples.lab.strangers;

import static java.util.Comparator.comparingDouble;

import dev.facedown.skull.SkullView.Player;
import dev.facedown.table.RandomSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Takes every disc to be drawn at random from those its owner has, a skull among them. It bids as far as that leaves a
 * fair chance, and flips where a skull is least likely.
 */
final class OddsCounter extends SimplePlayer {
    private static final double FAIR_CHANCE = 0.45;

    OddsCounter(RandomSource random) {
        super(random);
    }

    @Override
    boolean placesSkull(Turn turn) {
        return between(1, turn.view().hand().size()) == 1;
    }

    @Override
    int open(Turn turn) {
        int limit = limit(turn);
        return limit * 2 > turn.discsOnMats() ? limit : NO_BID;
    }

    @Override
    int raise(Turn turn) {
        return oneMoreUpTo(limit(turn), turn);
    }

    @Override
    Player flip(Turn turn) {
        return Collections.max(turn.stacks(), comparingDouble(owner -> flowerOdds(owner, owner.flipped())));
    }

    @Override
    boolean discardsSkull(Turn turn) {
        return false;
    }

    private static int limit(Turn turn) {
        if (turn.hasSkullDown()) {
            return NO_BID;
        }
        List<Double> odds = new ArrayList<>();
        for (Player owner : turn.stacks()) {
            for (int depth = 0; depth < owner.placed(); depth++) {
                odds.add(flowerOdds(owner, depth));
            }
        }
        odds.sort(Collections.reverseOrder());

        int limit = turn.myStack();
        double success = 1;
        for (double flower : odds) {
            success *= flower;
            if (success >= FAIR_CHANCE) {
                limit++;
            }
        }
        return limit;
    }

    private static double flowerOdds(Player owner, int flowersAbove) {
        return 1 - 1.0 / Math.max(1, owner.discs() - flowersAbove);
    }
}
