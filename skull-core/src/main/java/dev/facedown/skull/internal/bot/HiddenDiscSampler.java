package dev.facedown.skull.internal.bot;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullEvent.DiscFlipped;
import dev.facedown.skull.SkullEvent.DiscLost;
import dev.facedown.skull.SkullEvent.DiscPlaced;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Samples the hidden faces in one seat's events, assuming that the seat placed and lost its discs uniformly at random.
 *
 * <p>A seat has one skull, so two things settle every face: which of its four losses takes the skull, and where the
 * skull lay in each round until then. The loss is drawn from its posterior, given the discs flipped in every round.
 * The skull's place in a round is then drawn uniformly from the places that no flip rules out.
 */
final class HiddenDiscSampler {
    static final int DISCS = 4;

    /** The skull was one of four losses, is at one of four places on the mat, or is in hand. */
    static final int RESULTS = 2 * DISCS + 1;

    private static final int RANDOM_STEPS = 1 << 24;

    final Seat seat;
    private final List<Round> rounds = new ArrayList<>();

    /** The index of each event in which the seat lost a disc. */
    private final List<Integer> losses = new ArrayList<>();

    private LossOdds afterFinishedRounds = LossOdds.EVEN;
    private LossOdds odds = LossOdds.EVEN;

    /** As last drawn. */
    private int skullLoss;

    /** The seat's own discs in one round. Places count from 0, up the stack and then on through the hand. */
    private static final class Round {
        final int firstEvent;
        final int lostBefore;

        /** The index of each event in which the seat placed a disc. */
        final List<Integer> placings = new ArrayList<>();

        int flowersShown;
        boolean skullShown;

        /** As last drawn, if the skull was not lost before this round. */
        int skullPlace;

        Round(int firstEvent, int lostBefore) {
            this.firstEvent = firstEvent;
            this.lostBefore = lostBefore;
        }

        /** Returns the probability of this round's flips, given whether the seat still owned its skull. */
        double likelihood(boolean ownsSkull) {
            int discs = DISCS - lostBefore;
            if (!ownsSkull) {
                return skullShown ? 0 : 1;
            }
            return (skullShown ? 1.0 : discs - flowersShown) / discs;
        }

        int drawSkullPlace(RandomSource random) {
            int below = placings.size() - flowersShown;
            if (skullShown) {
                return below - 1;
            }
            int unseen = random.nextInt(DISCS - lostBefore - flowersShown);
            return unseen < below ? unseen : unseen + flowersShown;
        }
    }

    /** How likely each loss is to be the one that takes the skull. */
    private static final class LossOdds {
        static final LossOdds EVEN = new LossOdds(new double[] {1, 1, 1, 1}, DISCS);

        private final double[] weights;
        final double total;

        LossOdds(double[] weights, double total) {
            this.weights = weights;
            this.total = total;
        }

        LossOdds after(Round round) {
            double[] next = new double[DISCS];
            double sum = 0;
            for (int loss = 0; loss < DISCS; loss++) {
                next[loss] = weights[loss] * (Math.max(0, round.likelihood(round.lostBefore <= loss)) / total);
                sum += next[loss];
            }
            return new LossOdds(next, sum);
        }

        int draw(RandomSource random) {
            double left = total * (random.nextInt(RANDOM_STEPS) + 0.5) / RANDOM_STEPS;
            int loss = 0;
            while (left >= weights[loss]) {
                left -= weights[loss++];
            }
            return loss;
        }
    }

    HiddenDiscSampler(Seat seat) {
        this.seat = seat;
    }

    /** Reads the events from this index on. The first of all must be a round's start. */
    void follow(List<SkullEvent> events, int from) {
        for (int index = from; index < events.size(); index++) {
            indexEvent(events.get(index), index);
        }
        odds = oddsAfterLatestRound();
    }

    private void indexEvent(SkullEvent event, int index) {
        if (event instanceof SkullEvent.RoundStarted) {
            afterFinishedRounds = rounds.isEmpty() ? LossOdds.EVEN : oddsAfterLatestRound();
            rounds.add(new Round(index, losses.size()));
        }
        Round round = latestRound();
        if (event instanceof DiscPlaced placed && placed.seat().equals(seat)) {
            if (!placed.disc().equals(Optional.of(Disc.LAST_CHANCE))) {
                round.placings.add(index);
            }
        } else if (event instanceof DiscFlipped flipped && flipped.owner().equals(seat)) {
            round.flowersShown += flipped.disc() == Disc.FLOWER ? 1 : 0;
            round.skullShown |= flipped.disc() == Disc.SKULL;
        } else if (event instanceof DiscLost lost && lost.seat().equals(seat)) {
            losses.add(index);
        }
    }

    private Round latestRound() {
        return rounds.get(rounds.size() - 1);
    }

    private LossOdds oddsAfterLatestRound() {
        LossOdds after = afterFinishedRounds.after(latestRound());
        if (after.total == 0) {
            throw new IllegalArgumentException("the events show discs that " + seat + " cannot have had");
        }
        return after;
    }

    /** Draws every face, and returns where that leaves the skull now, as a number below {@link #RESULTS}. */
    int draw(RandomSource random) {
        skullLoss = odds.draw(random);
        for (int next = 0; next < rounds.size() && rounds.get(next).lostBefore <= skullLoss; next++) {
            rounds.get(next).skullPlace = rounds.get(next).drawSkullPlace(random);
        }
        Round latest = latestRound();
        return skullLoss < losses.size() ? skullLoss : DISCS + Math.min(latest.skullPlace, latest.placings.size());
    }

    /** Returns which loss takes the skull in the last draw, from 0. It may be one that is yet to come. */
    int skullLoss() {
        return skullLoss;
    }

    /** Gives the seat's events the faces of the last draw, in a copy of the events from one round's start on. */
    void fillInFaces(List<SkullEvent> copy, int from) {
        for (int next = rounds.size() - 1; next >= 0 && rounds.get(next).firstEvent >= from; next--) {
            Round round = rounds.get(next);
            for (int place = 0; place < round.placings.size(); place++) {
                boolean skull = round.lostBefore <= skullLoss && place == round.skullPlace;
                copy.set(round.placings.get(place) - from, new DiscPlaced(seat, face(skull)));
            }
        }
        for (int loss = losses.size() - 1; loss >= 0 && losses.get(loss) >= from; loss--) {
            DiscLost lost = (DiscLost) copy.get(losses.get(loss) - from);
            copy.set(losses.get(loss) - from, new DiscLost(seat, face(loss == skullLoss), lost.discsLeft()));
        }
    }

    static Optional<Disc> face(boolean skull) {
        return Optional.of(skull ? Disc.SKULL : Disc.FLOWER);
    }
}
