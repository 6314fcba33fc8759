package dev.facedown.skull.internal.bot;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullEvent.DiscFlipped;
import dev.facedown.skull.SkullEvent.DiscLost;
import dev.facedown.skull.SkullEvent.DiscPlaced;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Samples the hidden faces in one seat's events, assuming that the seat placed and lost its discs uniformly at random.
 *
 * <p>A seat has one skull, so two things settle every face: which of its four losses takes the skull, and where the
 * skull lay in each round until then. The loss is drawn from its posterior, given the discs flipped in every round.
 * The skull's place in a round is then drawn uniformly from the places that no flip rules out.
 */
public final class HiddenDiscSampler {
    private static final int DISCS = 4;
    private static final int RANDOM_STEPS = 1 << 24;

    private final Seat seat;
    private final List<SkullEvent> events;
    private final List<Round> rounds = new ArrayList<>();

    /** The index of each event in which the seat lost a disc. */
    private final List<Integer> losses = new ArrayList<>();

    /** The seat's own discs in one round. Places count from 0, up the stack and then on through the hand. */
    private static final class Round {
        final int lostBefore;

        /** The index of each event in which the seat placed a disc. */
        final List<Integer> placings = new ArrayList<>();

        int flowersShown;
        boolean skullShown;

        Round(int lostBefore) {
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

    /** The events must begin with a round's start. {@link #fillInFaces} changes this very list. */
    public HiddenDiscSampler(Seat seat, List<SkullEvent> events) {
        this.seat = seat;
        this.events = events;
        for (int index = 0; index < events.size(); index++) {
            indexEvent(events.get(index), index);
        }
    }

    private void indexEvent(SkullEvent event, int index) {
        if (event instanceof SkullEvent.RoundStarted) {
            rounds.add(new Round(losses.size()));
        }
        Round round = rounds.get(rounds.size() - 1);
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

    /** Replaces the seat's events with ones that have faces. */
    public void fillInFaces(RandomSource random) {
        int skullLoss = drawSkullLoss(random);
        for (Round round : rounds) {
            int skullPlace = round.lostBefore <= skullLoss ? round.drawSkullPlace(random) : -1;
            for (int place = 0; place < round.placings.size(); place++) {
                events.set(round.placings.get(place), new DiscPlaced(seat, face(place == skullPlace)));
            }
        }
        for (int loss = 0; loss < losses.size(); loss++) {
            DiscLost lost = (DiscLost) events.get(losses.get(loss));
            events.set(losses.get(loss), new DiscLost(seat, face(loss == skullLoss), lost.discsLeft()));
        }
    }

    /** Draws which loss takes the skull, from 0. It may be one that is yet to come. */
    private int drawSkullLoss(RandomSource random) {
        double[] weights = new double[DISCS];
        Arrays.fill(weights, 1);
        double total = DISCS;
        for (Round round : rounds) {
            double before = total;
            total = 0;
            for (int loss = 0; loss < DISCS; loss++) {
                weights[loss] *= Math.max(0, round.likelihood(round.lostBefore <= loss)) / before;
                total += weights[loss];
            }
            if (total == 0) {
                throw new IllegalArgumentException("the events show discs that " + seat + " cannot have had");
            }
        }
        double left = total * (random.nextInt(RANDOM_STEPS) + 0.5) / RANDOM_STEPS;
        int loss = 0;
        while (left >= weights[loss]) {
            left -= weights[loss++];
        }
        return loss;
    }

    private static Optional<Disc> face(boolean skull) {
        return Optional.of(skull ? Disc.SKULL : Disc.FLOWER);
    }
}
