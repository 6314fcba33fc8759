package dev.facedown.skull.internal.bot;

import java.util.List;

/**
 * The evidence that a player leans one way or another, and so does not play as the sound network would.
 *
 * <p>For each kind of choice it tries a few leanings, each of which multiplies the sound odds by a factor, and keeps
 * how much better each has foretold the player than the sound odds did. That is a sequential likelihood-ratio test.
 * Each choice is judged in its own position, so however the others play, they cannot make a sound player look loose.
 */
@SuppressWarnings("EnumOrdinal") // The ratios are indexed by choice.
final class Leanings {
    private static final double[] FACTORS = {1 / 40.0, 1 / 6.0, 1 / 2.2, 1, 2.2, 6, 40};

    // The log odds, before any move, that all of a table's rivals share their leanings, and that any one has their own.
    private static final double ALIKE_LOG_ODDS = -2;
    private static final double LOOSE_LOG_ODDS = -2;

    /** A choice between two things, named for the one whose odds a leaning multiplies. */
    enum Choice {
        OPEN_THE_BIDDING,
        OPEN_AT_ONE,
        RAISE_A_LOW_BID,
        RAISE_A_HIGH_BID,
        RAISE_BY_ONE,
        BID_ON_A_SKULL,
        KEEP_QUIET_ON_A_SKULL
    }

    private static final int CHOICES = Choice.values().length;

    private final double[][] logRatios = new double[CHOICES][FACTORS.length];

    /** Takes a choice that a sound player would have made with this chance. */
    void tally(Choice choice, double soundChance, boolean made) {
        for (int leaning = 0; leaning < FACTORS.length; leaning++) {
            double factor = FACTORS[leaning];
            logRatios[choice.ordinal()][leaning] +=
                    StrictMath.log((made ? factor : 1) / (1 - soundChance + soundChance * factor));
        }
    }

    /** Returns the log of how much likelier their choices are if these players share their leanings than if sound. */
    private static double evidence(List<Leanings> players) {
        double evidence = 0;
        double[] shared = new double[FACTORS.length];
        for (int choice = 0; choice < CHOICES; choice++) {
            double greatest = 0;
            for (int leaning = 0; leaning < shared.length; leaning++) {
                shared[leaning] = 0;
                for (Leanings player : players) {
                    shared[leaning] += player.logRatios[choice][leaning];
                }
                greatest = Math.max(greatest, shared[leaning]);
            }
            double sum = 0;
            for (double logRatio : shared) {
                sum += StrictMath.exp(logRatio - greatest);
            }
            evidence += greatest + StrictMath.log(sum / shared.length);
        }
        return evidence;
    }

    /**
     * Returns the share of these players who are expected to play loosely. Either all share their leanings, as copies of
     * one bot do, or each is loose or sound on their own.
     */
    static double looseShare(List<Leanings> players) {
        double alikeLogOdds = ALIKE_LOG_ODDS + evidence(players);
        double loose = 0;
        for (Leanings player : players) {
            double logOdds = LOOSE_LOG_ODDS + evidence(List.of(player));
            loose += chance(logOdds);
            alikeLogOdds -= softPlus(logOdds) - softPlus(LOOSE_LOG_ODDS);
        }
        double alike = chance(alikeLogOdds);
        return alike + (1 - alike) * loose / players.size();
    }

    private static double chance(double logOdds) {
        return 1 / (1 + StrictMath.exp(-logOdds));
    }

    /** Returns {@code log(1 + exp(x))}, without overflow. */
    private static double softPlus(double x) {
        return Math.max(x, 0) + StrictMath.log(1 + StrictMath.exp(-Math.abs(x)));
    }
}
