package dev.facedown.skull.internal.bot;

import java.util.Arrays;
import java.util.List;

/**
 * The evidence that a player leans one way or another, and so does not play as the sound network would.
 *
 * <p>For each kind of choice it tries a few leanings, each of which changes the sound odds in its own way, and keeps
 * how much better each has foretold the player than the sound odds did. That is a sequential likelihood-ratio test.
 * Each choice is judged in its own position, so however the others play, they cannot make a sound player look loose.
 */
@SuppressWarnings("EnumOrdinal") // The ratios are indexed by choice.
final class Leanings {
    /** What a leaning multiplies the odds by. */
    private static final double[] FACTORS = {1 / 30.0, 1 / 5.0, 1 / 2.0, 1, 2, 5, 30};

    /** How many times a leaning first takes the odds' square root. A simple player hardly heeds the position. */
    private static final int ROOTS = 3;

    // The log odds, before any move, that all of a table's rivals share their leanings, and that any one has their own.
    private static final double ALIKE_LOG_ODDS = -1.5;
    private static final double LOOSE_LOG_ODDS = -4;

    /** A choice between two things, named for the one whose odds a leaning multiplies. */
    enum Choice {
        OPEN_THE_BIDDING,
        OPEN_AT_ONE,
        RAISE_A_LOW_BID,
        RAISE_A_HIGH_BID,
        RAISE_BY_ONE,
        FLIP_THE_LIKELIEST,
        BID_ON_A_SKULL,
        KEEP_QUIET_ON_A_SKULL
    }

    private static final int CHOICES = Choice.values().length;

    /** Ratios are kept within this factor of 1, so that a table's product fits in a double. */
    private static final double MOST_RATIO = 1e25;

    /** How much likelier the choices were under each leaning than under sound play. */
    private final double[][][] ratios = new double[ROOTS][CHOICES][FACTORS.length];

    Leanings() {
        Arrays.stream(ratios).flatMap(Arrays::stream).forEach(leanings -> Arrays.fill(leanings, 1));
    }

    /** Takes a choice that a sound player would have made with this chance. */
    void tally(Choice choice, double soundChance, boolean made) {
        // What could not have been otherwise says nothing.
        if (soundChance < 1e-6 || soundChance > 1 - 1e-6) {
            return;
        }
        double odds = soundChance / (1 - soundChance);
        for (double[][] choices : ratios) {
            double[] leanings = choices[choice.ordinal()];
            for (int leaning = 0; leaning < leanings.length; leaning++) {
                double leaned = odds * FACTORS[leaning];
                double ratio = (made ? leaned / soundChance : 1 / (1 - soundChance)) / (1 + leaned);
                leanings[leaning] = Math.max(1 / MOST_RATIO, Math.min(MOST_RATIO, leanings[leaning] * ratio));
            }
            odds = Math.sqrt(odds);
        }
    }

    /**
     * Returns the share of these players who are expected to play loosely. Either all share their leanings, as copies
     * of one bot do, or each is loose or sound on their own.
     */
    static double looseShare(List<Leanings> players) {
        double alikeLogOdds = ALIKE_LOG_ODDS + evidence(players);
        double loose = 0;
        for (Leanings player : players) {
            double logOdds = LOOSE_LOG_ODDS + evidence(List.of(player));
            loose += chance(logOdds);
            alikeLogOdds -= logMeanExp(0, logOdds) - logMeanExp(0, LOOSE_LOG_ODDS);
        }
        double alike = chance(alikeLogOdds);
        return alike + (1 - alike) * loose / players.size();
    }

    /** Returns the log of how much likelier their choices are if these players share their leanings than if sound. */
    private static double evidence(List<Leanings> players) {
        double[] byRoots = new double[ROOTS];
        for (int roots = 0; roots < ROOTS; roots++) {
            for (int choice = 0; choice < CHOICES; choice++) {
                double sum = 0;
                for (int leaning = 0; leaning < FACTORS.length; leaning++) {
                    double shared = 1;
                    for (Leanings player : players) {
                        shared *= player.ratios[roots][choice][leaning];
                    }
                    sum += shared;
                }
                byRoots[roots] += StrictMath.log(sum / FACTORS.length);
            }
        }
        return logMeanExp(byRoots);
    }

    private static double chance(double logOdds) {
        return 1 / (1 + StrictMath.exp(-logOdds));
    }

    /** Averages numbers that are given as logs, without overflow. */
    private static double logMeanExp(double... logs) {
        double greatest = logs[0];
        for (double log : logs) {
            greatest = Math.max(greatest, log);
        }
        double sum = 0;
        for (double log : logs) {
            sum += StrictMath.exp(log - greatest);
        }
        return greatest + StrictMath.log(sum / logs.length);
    }
}
