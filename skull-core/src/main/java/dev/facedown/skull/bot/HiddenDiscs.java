package dev.facedown.skull.bot;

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
 * Fills in the faces that one seat's events hide. Two kinds of draw settle them all: how many discs the seat loses
 * before its skull, and where the skull lay in each round until then.
 */
final class HiddenDiscs {
    private static final int DISCS = 4;
    private static final int GRAIN = 1 << 24;

    private final Seat seat;
    private final List<SkullEvent> events;
    private final List<Round> rounds = new ArrayList<>();

    /** The index of each event in which the seat lost a disc. */
    private final List<Integer> losses = new ArrayList<>();

    /** The seat's own discs in one round, as a row: the stack from the bottom up, then the hand. */
    private static final class Round {
        final int lostBefore;

        /** The index of each event in which the seat placed one. */
        final List<Integer> placings = new ArrayList<>();

        int flowersShown;
        boolean skullShown;

        Round(int lostBefore) {
            this.lostBefore = lostBefore;
        }

        /** Returns the chance of showing what was shown. */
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

    /** Reads events that begin with a round's start. */
    HiddenDiscs(Seat seat, List<SkullEvent> events) {
        this.seat = seat;
        this.events = events;
        for (int index = 0; index < events.size(); index++) {
            read(events.get(index), index);
        }
    }

    private void read(SkullEvent event, int index) {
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
    void guess(RandomSource random) {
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
        double left = total * (random.nextInt(GRAIN) + 0.5) / GRAIN;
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
