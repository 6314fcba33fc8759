package dev.facedown.examples.lab.sparring;

import dev.facedown.table.RandomSource;
import java.util.List;

/** The random draws that make up a sparring partner, and its moves. */
record Draws(RandomSource random) {

    boolean withPercentChance(int percent) {
        return random.nextInt(100) < percent;
    }

    int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Draws how often something is done. Simple players often do it never or always, so those get these shares. */
    int habitPercent(int neverPercent, int alwaysPercent) {
        int roll = random.nextInt(100);
        return roll < neverPercent ? 0 : roll < neverPercent + alwaysPercent ? 100 : between(5, 85);
    }
}
