package dev.facedown.skull.internal.bot;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.internal.bot.Leanings.Choice;
import dev.facedown.table.Seat;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * What one player's public moves say of where their skull is, and of their {@link Leanings}.
 *
 * <p>It is a Bayesian filter. Each move reweighs every place that the skull could be in, by how often the sound network
 * would have made that move with its skull there. Players hide their discs independently, so each has a filter.
 */
@SuppressWarnings("EnumOrdinal") // The chances are indexed by place.
final class RivalModel {
    private static final SkullPlace[] PLACES = SkullPlace.values();

    /** The share of moves that are taken to be made at random, so that no legal move rules a place out. */
    private static final double SLIPS = 0.005;

    /** A habit that the network lacks would pile up evidence without end, so only the rules take a chance below this. */
    private static final double LEAST_CHANCE = 0.001;

    final PlayerFacts player;
    final Leanings leanings = new Leanings();
    private final Network sound;
    private final Position position;
    private final double[] chances = new double[PLACES.length];

    /** Begins with the player as the position has them, and keeps reading the position as it changes. */
    RivalModel(Network sound, Position position, PlayerFacts player) {
        this.sound = sound;
        this.position = position;
        this.player = player;
        double[] discs = new double[PLACES.length];
        discs[SkullPlace.LOST.ordinal()] = 4 - player.discs;
        discs[SkullPlace.IN_HAND.ordinal()] = player.discs;
        for (int height = 1; height <= player.placed; height++) {
            if (height != player.lastChanceHeight) {
                discs[SkullPlace.IN_HAND.ordinal()]--;
                discs[SkullPlace.atHeight(height).ordinal()]++;
            }
        }
        normalise(discs);
    }

    ToDoubleFunction<SkullPlace> presentChances() {
        double[] present = chances.clone();
        return place -> present[place.ordinal()];
    }

    private double chanceOf(SkullPlace place) {
        return chances[place.ordinal()];
    }

    /** Takes an event, before the position has. */
    void observe(SkullEvent event) {
        Seat seat = player.seat;
        if (event instanceof SkullEvent.DiscPlaced placed && placed.seat().equals(seat)) {
            boolean lastChance = placed.disc().equals(Optional.of(Disc.LAST_CHANCE));
            onMove(lastChance ? List.of(Options.LAST_CHANCE) : List.of(Options.FLOWER, Options.SKULL));
        } else if (event instanceof SkullEvent.BidMade bid && bid.seat().equals(seat)) {
            onMove(List.of(new SkullCommand.Bid(bid.count())));
        } else if (event instanceof SkullEvent.Passed passed && passed.seat().equals(seat)) {
            onMove(List.of(Options.PASS));
        } else if (event instanceof SkullEvent.DiscFlipped flip && flip.owner().equals(seat)) {
            onFlip(flip.disc() == Disc.SKULL);
        } else if (event instanceof SkullEvent.DiscFlipped flip
                && flip.challenger().equals(seat)) {
            onChoiceOfStack(flip.owner());
        } else if (event instanceof SkullEvent.DiscLost lost && lost.seat().equals(seat)) {
            onLoss();
        } else if (event instanceof SkullEvent.RoundStarted) {
            takeStackBack(0);
        }
    }

    /** Takes a move that was one of these commands. */
    private void onMove(List<SkullCommand> candidates) {
        PositionFeatures features = new PositionFeatures(position, player.seat);
        double[] weights = new double[PLACES.length];
        double anyBid = 0;
        double leastBid = 0;
        for (SkullPlace place : PLACES) {
            if (chanceOf(place) == 0) {
                continue;
            }
            List<SkullCommand> options = Options.of(position, player, place);
            MoveDistribution policy = sound.policy(features, place, options);
            for (int move = 0; move < options.size(); move++) {
                SkullCommand option = options.get(move);
                double chance = chanceOf(place) * ((1 - SLIPS) * policy.probability(move) + SLIPS / options.size());
                if (candidates.contains(option)) {
                    weights[after(option, place).ordinal()] += chance;
                }
                if (option instanceof SkullCommand.Bid bid) {
                    anyBid += chance;
                    leastBid += bid.count() == position.highBid + 1 ? chance : 0;
                }
            }
        }
        if (anyBid > 0) {
            tallyBidding(candidates.get(0), anyBid, leastBid);
        }
        normalise(weights);
    }

    private SkullPlace after(SkullCommand command, SkullPlace place) {
        if (command.equals(Options.SKULL)) {
            return SkullPlace.atHeight(player.placed + 1);
        }
        return command.equals(Options.DISCARD_SKULL) ? SkullPlace.LOST : place;
    }

    private void tallyBidding(SkullCommand sent, double anyBid, double leastBid) {
        boolean opens = position.highBid == 0;
        Choice raise = position.highBid <= player.placed ? Choice.RAISE_A_LOW_BID : Choice.RAISE_A_HIGH_BID;
        leanings.tally(opens ? Choice.OPEN_THE_BIDDING : raise, anyBid, sent instanceof SkullCommand.Bid);
        if (sent instanceof SkullCommand.Bid bid) {
            leanings.tally(
                    opens ? Choice.OPEN_AT_ONE : Choice.RAISE_BY_ONE,
                    leastBid / anyBid,
                    bid.count() == position.highBid + 1);
        }
    }

    private void onFlip(boolean skull) {
        double[] weights = new double[PLACES.length];
        double onTop = 0;
        for (SkullPlace place : PLACES) {
            boolean flipped = place.isOnMat() && place.height == player.faceDown();
            onTop += flipped ? chanceOf(place) : 0;
            weights[place.ordinal()] = flipped == skull ? chanceOf(place) : 0;
        }
        leanings.tally(player.bid > 0 ? Choice.BID_ON_A_SKULL : Choice.KEEP_QUIET_ON_A_SKULL, onTop, skull);
        normalise(weights);
    }

    /** A challenger's stack is all flowers by now, and where else their skull is hardly bears on what they flip. */
    private void onChoiceOfStack(Seat chosen) {
        List<PlayerFacts> stacks = position.flippableBy(player.seat);
        if (stacks.size() > 1) {
            List<SkullCommand> flips = stacks.stream()
                    .<SkullCommand>map(owner -> new SkullCommand.Flip(owner.seat))
                    .toList();
            SkullPlace place = chanceOf(SkullPlace.LOST) > 0.5 ? SkullPlace.LOST : SkullPlace.IN_HAND;
            MoveDistribution policy = sound.policy(new PositionFeatures(position, player.seat), place, flips);
            int likeliest = policy.mostLikely();
            double chance = (1 - SLIPS) * policy.probability(likeliest) + SLIPS / flips.size();
            leanings.tally(
                    Choice.FLIP_THE_LIKELIEST,
                    chance,
                    stacks.get(likeliest).seat.equals(chosen));
        }
    }

    private void onLoss() {
        if (position.phase == Phase.DISCARDING) {
            onMove(Options.DISCARDS);
        } else {
            takeStackBack(1.0 / Math.max(1, player.discs));
        }
    }

    private void takeStackBack(double chanceOfLosingTheSkull) {
        double[] weights = new double[PLACES.length];
        for (SkullPlace place : PLACES) {
            double lost = place == SkullPlace.LOST ? 1 : chanceOfLosingTheSkull;
            weights[SkullPlace.LOST.ordinal()] += chanceOf(place) * lost;
            weights[SkullPlace.IN_HAND.ordinal()] += chanceOf(place) * (1 - lost);
        }
        normalise(weights);
    }

    /** No place fits only if events were missed, and the chances are then left as they were. */
    private void normalise(double[] weights) {
        double least = LEAST_CHANCE * sum(weights);
        Arrays.setAll(weights, place -> weights[place] == 0 ? 0 : Math.max(least, weights[place]));
        double total = sum(weights);
        if (total > 0) {
            Arrays.setAll(chances, place -> weights[place] / total);
        }
    }

    private static double sum(double[] weights) {
        double sum = 0;
        for (double weight : weights) {
            sum += weight;
        }
        return sum;
    }
}
