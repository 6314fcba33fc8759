package dev.facedown.skull.bot;

import dev.facedown.skull.Skull;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullState;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.HiddenDiscSampler;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Seat;
import java.util.ArrayList;
import java.util.List;

/** Guesses the whole game from what one viewer knows, so that a bot can search without seeing anyone's discs. */
public final class SkullSampler {

    private SkullSampler() {}

    /**
     * Draws a state that agrees with everything a viewer has seen, lost discs included: its view for them equals this
     * one, and some game with these very events leads to it. Any such state can come up, as often as it would if the
     * others chose their face-down and lost discs at random. Bids are not read as hints, and the faces of others'
     * hidden discs are ignored if the events have them. It takes time linear in the number of events.
     *
     * @param view a seat's or a spectator's
     * @param seen every event from the opening up to that view, in order
     * @param random the caller's own source, not the table's
     * @throws IllegalArgumentException if the events do not lead to the view
     */
    public static SkullState sample(SkullView view, List<? extends SkullEvent> seen, RandomSource random) {
        RandomSource draws = RandomSource.checked(random);
        List<SkullEvent> events = new ArrayList<>(List.copyOf(seen));
        if (events.isEmpty() || !(events.get(0) instanceof SkullEvent.RoundStarted first) || first.round() != 1) {
            throw new IllegalArgumentException("the events must begin with the opening of the game");
        }
        int players = view.seats().size();
        for (int seat = 0; seat < players; seat++) {
            if (!Seat.of(seat).equals(view.viewer())) {
                new HiddenDiscSampler(Seat.of(seat), events).fillInFaces(draws);
            }
        }
        SkullState state = Skull.start(players, view.rules(), bound -> 0);
        for (SkullEvent event : events) {
            state = state.apply(event);
        }
        if (!state.view(view.viewer()).equals(view)) {
            throw new IllegalArgumentException("the events do not lead to the view: some are missing, or are later");
        }
        return state;
    }
}
