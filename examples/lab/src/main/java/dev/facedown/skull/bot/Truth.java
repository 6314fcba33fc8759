package dev.facedown.skull.bot;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.table.Seat;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.NullMarked;

/**
 * Where every skull really is. Training uses it to estimate who is winning, which takes luck out of its judgement of a
 * move. No move is ever chosen by it, and its rows are not saved.
 */
@NullMarked
final class Truth {
    static final int ROWS = 20;
    private static final Optional<Disc> SKULL = Optional.of(Disc.SKULL);

    private final int[] placed;
    private final int[] skullHeight;
    private final boolean[] lostSkull;

    Truth(int players) {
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

    Features describe(SkullView view, Seat me) {
        int skullsOnTop = 0;
        int harmless = 0;
        int flowers = placed[me.index()];
        for (int rival = 0; rival < placed.length; rival++) {
            if (rival != me.index() && view.seat(Seat.of(rival)).discs() > 0) {
                skullsOnTop += skullHeight[rival] > 0 && skullHeight[rival] == placed[rival] ? 1 : 0;
                harmless += lostSkull[rival] ? 1 : 0;
                flowers += placed[rival] - skullHeight[rival];
            }
        }
        boolean bluff = skullHeight[view.highBidder().orElse(me).index()] > 0;
        Features f = new Features(Network.ROWS);
        f.of(skullsOnTop, 6).add();
        f.of(harmless, 4).add();
        f.of(flowers - view.highBid() + 3, 8).add();
        f.of(bluff).addIf(view.phase() == SkullView.Phase.BIDDING);
        return f;
    }
}
