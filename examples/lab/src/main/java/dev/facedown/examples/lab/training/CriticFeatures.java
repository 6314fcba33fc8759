package dev.facedown.examples.lab.training;

import static dev.facedown.skull.internal.bot.Position.STANCES;
import static dev.facedown.skull.internal.bot.PositionFeatures.RELATIVE_SEATS;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView.Phase;
import dev.facedown.skull.internal.bot.PlayerFacts;
import dev.facedown.skull.internal.bot.Position;
import dev.facedown.skull.internal.bot.PositionFeatures;
import dev.facedown.skull.internal.bot.SkullPlace;
import dev.facedown.skull.internal.bot.SparseFeatures;
import dev.facedown.table.Seat;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The critic's privileged inputs: where every skull really is. Knowing that, the critic estimates each seat's chance of
 * winning more closely, which lowers the variance of the policy gradient. The policy never sees these features.
 */
final class CriticFeatures {
    /** How many rows these add to the policy's. */
    static final int ROWS = 128 + 200 + 40;

    private static final Optional<Disc> SKULL = Optional.of(Disc.SKULL);

    private final Position position;
    private final SkullPlace[] skulls;

    CriticFeatures(Position position) {
        this.position = position;
        skulls = new SkullPlace[position.playerCount()];
        Arrays.fill(skulls, SkullPlace.IN_HAND);
    }

    /** Takes an event with every face, before the position has. */
    void observe(SkullEvent event) {
        if (event instanceof SkullEvent.RoundStarted) {
            Arrays.setAll(skulls, seat -> skulls[seat].isOnMat() ? SkullPlace.IN_HAND : skulls[seat]);
        } else if (event instanceof SkullEvent.DiscPlaced placed
                && placed.disc().equals(SKULL)) {
            skulls[placed.seat().index()] =
                    SkullPlace.atHeight(position.of(placed.seat()).placed() + 1);
        } else if (event instanceof SkullEvent.DiscLost lost && lost.disc().equals(SKULL)) {
            skulls[lost.seat().index()] = SkullPlace.LOST;
        }
    }

    SkullPlace skullOf(Seat seat) {
        return skulls[seat.index()];
    }

    /** Returns the policy's features of a situation, and the secrets. */
    SparseFeatures situation(PositionFeatures features, SparseFeatures known) {
        List<PlayerFacts> players = features.clockwise();
        SparseFeatures f = known.extended(1 + 2 * players.size());
        describeChallenge(f, players);
        int block = f.nextBlock();
        for (int index = 0; index < players.size(); index++) {
            PlayerFacts player = players.get(index);
            SkullPlace skull = skullOf(player.seat);
            int stack = player.placed() == 0 ? 0 : !skull.isOnMat() ? 1 : skull.height == player.faceDown() ? 2 : 3;
            f.rewind(block);
            f.fact(features.relativeSeat(index), RELATIVE_SEATS)
                    .fact(stack, 4)
                    .fact(position.stance(player), STANCES)
                    .fact(player.winsToMatchPoint() == 0)
                    .add();
            f.fact(features.relativeSeat(index), RELATIVE_SEATS)
                    .fact(skull == SkullPlace.LOST)
                    .fact(player.discs() - 1, 4)
                    .addIf(index > 0);
        }
        return f;
    }

    /** Describes how the high bid would fare. */
    private void describeChallenge(SparseFeatures f, List<PlayerFacts> players) {
        PlayerFacts challenger = position.highBidderOr(players.get(0));
        int reachableFlowers = challenger.placed();
        int skullsOnTop = 0;
        for (PlayerFacts player : players) {
            SkullPlace skull = skullOf(player.seat);
            if (!player.equals(challenger)) {
                reachableFlowers += player.placed() - skull.height;
                skullsOnTop += skull.isOnMat() && skull.height == player.faceDown() ? 1 : 0;
            }
        }
        f.fact(reachableFlowers - position.highBid() + 3, 8)
                .fact(skullOf(challenger.seat).isOnMat())
                .fact(skullsOnTop, 4)
                .fact(challenger.winsToMatchPoint() == 0)
                .addIf(position.phase() != Phase.OPENING);
    }

    /** Describes each player, clockwise, as an output. The critic has no moves, so these take the moves' rows. */
    static SparseFeatures[] players(PositionFeatures features) {
        SparseFeatures[] outputs = new SparseFeatures[features.clockwise().size()];
        for (int index = 0; index < outputs.length; index++) {
            PlayerFacts player = features.clockwise().get(index);
            int relativeSeat = features.relativeSeat(index);
            // Those who sit between share a relative seat, so only their standing can tell them apart.
            boolean between = relativeSeat == RELATIVE_SEATS - 1;
            outputs[index] = new SparseFeatures(0, 1);
            outputs[index]
                    .fact(relativeSeat, RELATIVE_SEATS)
                    .fact(between ? player.winsToMatchPoint() : 0, 3)
                    .fact(between ? player.discs() - 1 : 0, 4)
                    .add();
        }
        return outputs;
    }
}
