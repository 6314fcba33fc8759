package dev.facedown.skull.bot;

import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullState;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.SeenGame;
import dev.facedown.table.RandomSource;
import java.util.List;

/** Guesses the whole game from what one viewer knows, so that a bot can search without seeing anyone's discs. */
public final class SkullSampler {

    private SkullSampler() {}

    /**
     * Draws a state that agrees with everything a viewer has seen, lost discs included: its view for them equals this
     * one, and some game with these very events leads to it. Any such state can come up, as often as it would if the
     * others chose their face-down and lost discs at random. Bids are not read as hints, and the faces of others'
     * hidden discs are ignored if the events have them.
     *
     * <p>A call takes time linear in the number of events. It takes far less if this thread's last call for the same
     * viewer had the same events or the first part of them, since only the new ones are replayed.
     *
     * @param view a seat's or a spectator's
     * @param seen every event from the opening up to that view, in order
     * @param random the caller's own source, not the table's
     * @throws IllegalArgumentException if the events do not lead to the view
     */
    public static SkullState sample(SkullView view, List<? extends SkullEvent> seen, RandomSource random) {
        RandomSource draws = RandomSource.checked(random);
        return SeenGame.ask(view, seen, game -> game.sample(draws));
    }
}
