package dev.facedown.skull.internal.position;

import static java.util.Collections.frequency;

import dev.facedown.skull.Disc;
import java.util.ArrayList;
import java.util.List;

/**
 * What is stated of one seat.
 *
 * @param lost the discs that it has lost, in order. Unless that order is stated, the skull comes last
 */
public record Standing(List<Disc> lost, boolean isOrderStated, int wins, boolean hasResigned) {
    static final int DISCS = 4;
    static final Standing AT_START = new Standing(List.of(), false, 0, false);

    private static final List<Disc> ALL = List.of(Disc.FLOWER, Disc.FLOWER, Disc.FLOWER, Disc.SKULL);

    public Standing owning(List<Disc> owned) {
        List<Disc> rest = new ArrayList<>(ALL);
        checked(owned).forEach(rest::remove);
        return new Standing(List.copyOf(rest), false, wins, hasResigned);
    }

    public Standing losing(List<Disc> inOrder) {
        return new Standing(checked(inOrder), true, wins, hasResigned);
    }

    public Standing winning(int successes) {
        return new Standing(lost, isOrderStated, successes, hasResigned);
    }

    public Standing resigning() {
        return new Standing(lost, isOrderStated, wins, true);
    }

    private static List<Disc> checked(List<Disc> discs) {
        if (discs.contains(Disc.LAST_CHANCE)) {
            throw new IllegalArgumentException(
                    "nobody owns Last Chance: under that option, a starter with one disc holds it");
        } else if (frequency(discs, Disc.FLOWER) > 3 || frequency(discs, Disc.SKULL) > 1) {
            throw new IllegalArgumentException("a seat has at most three flowers and one skull");
        }
        return discs;
    }

    int discs() {
        return DISCS - lost.size();
    }

    boolean isEliminated() {
        return discs() == 0;
    }

    boolean isIn() {
        return !isEliminated() && !hasResigned;
    }

    boolean ownsSkull() {
        return !lost.contains(Disc.SKULL);
    }

    boolean ownsFlower() {
        return discs() > (ownsSkull() ? 1 : 0);
    }

    boolean lostSkullLast() {
        return !ownsSkull() && lost.indexOf(Disc.SKULL) == lost.size() - 1;
    }

    @Override
    public String toString() {
        return "Standing";
    }
}
