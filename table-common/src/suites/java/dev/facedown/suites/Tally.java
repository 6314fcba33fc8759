package dev.facedown.suites;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Consumer;
import net.jqwik.api.statistics.Statistics;

/** Counts what a property meets over all its tries. One that allows either outcome must show that it met both. */
public final class Tally {

    private Tally() {}

    public static void count(String outcome) {
        Statistics.collect(outcome);
    }

    /**
     * Fails the property, after its last try, if it counted this outcome fewer than {@code floor} times. Every game
     * runs the same suites, so the floor must suit them all.
     */
    public static void requireAtLeast(int floor, String outcome) {
        Consumer<Integer> enough = count -> assertThat(count).as(outcome).isGreaterThanOrEqualTo(floor);
        Statistics.coverage(seen -> seen.check(outcome).count(enough));
    }
}
