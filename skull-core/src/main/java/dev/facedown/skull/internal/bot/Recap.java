package dev.facedown.skull.internal.bot;

import static dev.facedown.skull.internal.bot.HiddenDiscSampler.DISCS;

import dev.facedown.skull.Disc;
import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullRules;
import dev.facedown.skull.SkullState;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that outlasts a round: successes, losses, exits and Last Chance. A state can be built only from events, so this
 * tells them as a few events for each seat, however long the game was. No game by the rules would go that way, but
 * {@link SkullState#apply} asks only that each event be physically possible.
 */
final class Recap {
    private final Player[] players;

    /** Those who are out come first, as they went, since no round can start while a player who is in has no disc. */
    private final List<Player> inOrder = new ArrayList<>();

    private int playersOut;
    private @Nullable Seat lastChanceHolder;

    /** No secret bears on a success, so each is applied once, for all samples. */
    private SkullState withSuccesses;

    private static final class Player {
        final Seat seat;
        int losses;

        /** Which loss takes the skull, from 0. It may be one that is yet to come. */
        int skullLoss = DISCS;

        @Nullable
        SkullEvent exit;

        Player(Seat seat) {
            this.seat = seat;
        }
    }

    Recap(int playerCount, SkullRules rules) {
        players = new Player[playerCount];
        for (int seat = 0; seat < playerCount; seat++) {
            players[seat] = new Player(Seat.of(seat));
            inOrder.add(players[seat]);
        }
        withSuccesses = Skull.start(playerCount, rules, bound -> 0);
    }

    /** Takes the next event of a round that is over. It must be known to be possible. */
    void add(SkullEvent event) {
        if (event instanceof SkullEvent.ChallengeSucceeded success) {
            withSuccesses = asChallenger(success.challenger(), withSuccesses).apply(success);
        } else if (event instanceof SkullEvent.DiscLost lost) {
            Player loser = players[lost.seat().index()];
            loser.skullLoss = lost.disc().equals(Optional.of(Disc.SKULL)) ? loser.losses : loser.skullLoss;
            loser.losses++;
        } else if (event instanceof SkullEvent.LastChanceGiven given) {
            lastChanceHolder = given.seat();
        } else if (event instanceof SkullEvent.LastChanceReturned) {
            lastChanceHolder = null;
        } else if (event instanceof SkullEvent.PlayerEliminated out) {
            onExit(players[out.seat().index()], out);
        } else if (event instanceof SkullEvent.PlayerResigned out) {
            onExit(players[out.seat().index()], out);
        }
    }

    private void onExit(Player player, SkullEvent exit) {
        if (player.exit == null) {
            player.exit = exit;
            inOrder.remove(player);
            inOrder.add(playersOut++, player);
        }
    }

    /** Overrules whatever faces a rival's losses came with. */
    void setSkullLoss(Seat rival, int loss) {
        players[rival.index()].skullLoss = loss;
    }

    /** Returns a state in which the next round can start. */
    SkullState state() {
        SkullState state = withSuccesses;
        for (Player player : inOrder) {
            if (player.losses > 0) {
                state = asChallenger(player.seat, state);
            }
            for (int loss = 0; loss < player.losses; loss++) {
                state = state.apply(new SkullEvent.DiscLost(
                        player.seat, HiddenDiscSampler.face(loss == player.skullLoss), DISCS - 1 - loss));
            }
            if (player.seat.equals(lastChanceHolder)) {
                state = state.apply(new SkullEvent.LastChanceGiven(player.seat));
            }
            if (player.exit != null) {
                state = state.apply(player.exit);
            }
        }
        return state;
    }

    /** Makes a seat that has all its discs the high bidder, as it must be to win or lose. */
    private static SkullState asChallenger(Seat seat, SkullState state) {
        return state.apply(new SkullEvent.RoundStarted(1, seat))
                .apply(new SkullEvent.DiscPlaced(seat, Optional.of(Disc.FLOWER)))
                .apply(new SkullEvent.BidMade(seat, 1));
    }
}
