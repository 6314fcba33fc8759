package dev.facedown.skull.bot;

import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullState;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.SeenGame;
import dev.facedown.table.RandomSource;
import java.util.List;

/**
 * A generator of random game states that are consistent with what one viewer has seen. A bot can search these states
 * without seeing anyone's real discs. The technique is known as determinization.
 */
public final class SkullSampler {

    private SkullSampler() {}

    /**
     * Returns a random state that is consistent with everything that a viewer has seen, including the losses of discs.
     * The viewer's view of the returned state equals the given view, and some game with exactly these events leads to
     * the state. To evaluate the state, you can call {@link SkullState#playOut}.
     *
     * <p>Any consistent state can be drawn. Each is as likely as it would be if the other players chose their face-down
     * discs and their lost discs at random. Bids are not used as evidence. If the events include the faces of other
     * players' hidden discs, those faces are ignored.
     *
     * <h4>Repeated calls</h4>
     *
     * <p>This method, {@link SkullBots#advice(SkullView, List)} and {@link SkullEstimate#of} share a cache. The cache
     * holds the last game that each thread asked about, separately for each viewer. If {@code seen} equals the cached
     * events or extends them, a call replays only the new events. Any other call replays all the events, in time linear
     * in their number. Examples are a call for another game, for an earlier position or for another branch. The result
     * is the same in both cases.
     *
     * <p>Two small costs grow with the game even when the cache is used. Each call compares {@code seen} with the
     * cached events, and each sample draws a number for each rival in each round.
     *
     * <p>The cache is held by a weak reference, so the garbage collector can drop it. There is nothing to close.
     *
     * @param view a player's or a spectator's view
     * @param seen every event from the start of the game up to the view, in order and with no gap
     * @param random your own random source. Do not pass the table's source.
     * @throws IllegalArgumentException if the events do not lead to the view
     */
    public static SkullState sample(SkullView view, List<? extends SkullEvent> seen, RandomSource random) {
        RandomSource draws = RandomSource.checked(random);
        return SeenGame.ask(view, seen, game -> game.sample(draws));
    }
}
