package dev.facedown.examples.lab.sparring;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullCommand;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.MoveDistribution;
import dev.facedown.skull.internal.bot.Network;
import dev.facedown.skull.internal.bot.Position;
import dev.facedown.skull.internal.bot.PositionFeatures;
import dev.facedown.skull.internal.bot.SkullPlace;
import dev.facedown.table.Bot;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;

/** A good player with leanings: it plays as the sound network does, with a bias for or against each kind of move. */
final class SkewedBot implements Bot<SkullCommand, SkullEvent, SkullView> {
    private final Network sound;
    private final Skew skew;
    private final Position position;
    private final RandomSource random;

    private enum Kind {
        SKULL_FIRST,
        ADD_FLOWER,
        ADD_SKULL,
        PASS,
        LOW_BID,
        HIGH_BID,
        TOP_BID,
        DISCARD_SKULL,
        OTHER
    }

    /** Added to the network's scores, once those are scaled by {@code sharpness}. */
    static final class Skew {
        static final Skew NONE = new Skew(1);

        private final float sharpness;

        /** By the kind of move, and by whether the player's own skull is on the mat. */
        private final float[][] biases = new float[Kind.values().length][2];

        private Skew(float sharpness) {
            this.sharpness = sharpness;
        }

        static Skew draw(Draws draws) {
            Skew skew = new Skew(draws.between(50, 130) / 100f);
            int most = draws.between(30, 200);
            for (float[] kind : skew.biases) {
                int shared = draws.between(-most, most);
                kind[0] = (shared + draws.between(-most, most)) / 100f;
                kind[1] = (shared + draws.between(-most, most)) / 100f;
            }
            return skew;
        }
    }

    SkewedBot(Network sound, Skew skew, Position position, RandomSource random) {
        this.sound = sound;
        this.skew = skew;
        this.position = position;
        this.random = random;
    }

    @Override
    public void observe(SkullEvent event) {
        position.apply(event);
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // The biases are indexed by kind.
    public Optional<SkullCommand> choose(SkullView view) {
        List<SkullCommand> legal = view.legalCommands();
        float[] scores = new float[legal.size()];
        if (PositionFeatures.choiceMatters(view)) {
            SkullPlace skull = SkullPlace.of(view);
            MoveDistribution policy = sound.policy(new PositionFeatures(position, (Seat) view.viewer()), skull, legal);
            for (int move = 0; move < scores.length; move++) {
                float bias = skew.biases[kind(legal.get(move), view).ordinal()][skull.isOnMat() ? 1 : 0];
                scores[move] = skew.sharpness * policy.logProbability(move) + bias;
            }
        }
        return legal.isEmpty() ? Optional.empty() : Optional.of(legal.get(new MoveDistribution(scores).sample(random)));
    }

    private static Kind kind(SkullCommand command, SkullView view) {
        if (command instanceof SkullCommand.Place place) {
            if (view.phase() == SkullView.Phase.OPENING) {
                return place.disc() == Disc.SKULL ? Kind.SKULL_FIRST : Kind.OTHER;
            }
            return place.disc() == Disc.SKULL ? Kind.ADD_SKULL : Kind.ADD_FLOWER;
        }
        if (command instanceof SkullCommand.Bid bid) {
            if (bid.count() == view.discsOnMats()) {
                return Kind.TOP_BID;
            }
            return bid.count() == view.highBid() + 1 ? Kind.LOW_BID : Kind.HIGH_BID;
        }
        if (command instanceof SkullCommand.Pass) {
            return Kind.PASS;
        }
        return command.equals(new SkullCommand.Discard(Disc.SKULL)) ? Kind.DISCARD_SKULL : Kind.OTHER;
    }
}
