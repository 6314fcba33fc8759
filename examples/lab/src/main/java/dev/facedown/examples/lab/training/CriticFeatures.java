package dev.facedown.examples.lab.training;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.PolicyNetwork;
import dev.facedown.skull.internal.bot.SparseFeatures;
import dev.facedown.table.Seat;
import java.util.Arrays;
import java.util.Optional;

/**
 * The critic's privileged inputs: where every skull really is. Knowing that, the critic estimates the chance of winning
 * more closely, which lowers the variance of the policy gradient. The policy never sees these features, and their rows
 * are not saved.
 */
final class CriticFeatures {
    static final int ROWS = 20;
    private static final Optional<Disc> SKULL = Optional.of(Disc.SKULL);

    private final int[] placed;
    private final int[] skullHeight;
    private final boolean[] lostSkull;

    CriticFeatures(int players) {
        placed = new int[players];
        skullHeight = new int[players];
        lostSkull = new boolean[players];
    }

    void observe(SkullEvent event) {
        if (event instanceof SkullEvent.RoundStarted) {
            Arrays.fill(placed, 0);
            Arrays.fill(skullHeight, 0);
        } else if (event instanceof SkullEvent.DiscPlaced disc) {
            int seat = disc.seat().index();
            placed[seat]++;
            skullHeight[seat] = disc.disc().equals(SKULL) ? placed[seat] : skullHeight[seat];
        } else if (event instanceof SkullEvent.DiscLost lost) {
            lostSkull[lost.seat().index()] |= lost.disc().equals(SKULL);
        }
    }

    SparseFeatures describe(SkullView view, Seat me) {
        int skullsOnTop = 0;
        int rivalsWithoutSkull = 0;
        int reachableFlowers = placed[me.index()];
        for (int rival = 0; rival < placed.length; rival++) {
            if (rival != me.index() && view.seat(Seat.of(rival)).discs() > 0) {
                skullsOnTop += skullHeight[rival] > 0 && skullHeight[rival] == placed[rival] ? 1 : 0;
                rivalsWithoutSkull += lostSkull[rival] ? 1 : 0;
                reachableFlowers += placed[rival] - skullHeight[rival];
            }
        }
        boolean bluff = skullHeight[view.highBidder().orElse(me).index()] > 0;
        SparseFeatures f = new SparseFeatures(PolicyNetwork.ROWS);
        f.fact(skullsOnTop, 6).add();
        f.fact(rivalsWithoutSkull, 4).add();
        f.fact(reachableFlowers - view.highBid() + 3, 8).add();
        f.fact(bluff).addIf(view.phase() == SkullView.Phase.BIDDING);
        return f;
    }
}
