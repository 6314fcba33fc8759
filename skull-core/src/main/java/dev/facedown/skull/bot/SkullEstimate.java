package dev.facedown.skull.bot;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.GameMemory;
import dev.facedown.skull.internal.bot.SkullPlace;
import dev.facedown.skull.internal.bot.StrongPolicy;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where the skulls probably are, from all that one viewer has seen: bids, passes, added discs, flips and losses. It
 * reads each player as if they played much like {@link SkullBots#strong}, so against others it is only a guide. Each
 * chance is exactly 0 or 1 where the viewer knows, and otherwise between about 0.001 and 0.999. The figures may change
 * between releases.
 *
 * <p>Immutable. Every method throws {@link IllegalArgumentException} for a seat that the game does not have.
 */
public final class SkullEstimate {
    private final SkullView view;
    private final GameMemory memory;

    private SkullEstimate(SkullView view, GameMemory memory) {
        this.view = view;
        this.memory = memory;
    }

    /**
     * Reads a game up to a view, in time linear in the number of events. The faces of others' hidden discs are ignored
     * if the events have them.
     *
     * @param view a seat's or a spectator's
     * @param seen every event from the opening up to that view, in order
     * @throws IllegalArgumentException if the events do not lead to the view
     */
    public static SkullEstimate of(SkullView view, List<? extends SkullEvent> seen) {
        return new SkullEstimate(view, read(view, seen));
    }

    static GameMemory read(SkullView view, List<? extends SkullEvent> seen) {
        List<SkullEvent> events = List.copyOf(seen);
        // Only the rules can tell that no event is missing, and a sample replays them all.
        SkullSampler.sample(view, events, bound -> 0);
        return GameMemory.of(view, events, StrongPolicy.trained().sound());
    }

    /** Returns the chance that each disc on a player's mat, flipped or not, is their skull, from the bottom up. */
    public List<Double> stack(Seat seat) {
        List<Optional<Disc>> stack = view.seat(seat).stack();
        return IntStream.range(0, stack.size())
                .mapToObj(index -> stack.get(index)
                        .map(face -> face == Disc.SKULL ? 1.0 : 0.0)
                        .orElseGet(() -> memory.chanceOf(seat, SkullPlace.atHeight(index + 1))))
                .toList();
    }

    /** Returns the chance that the next disc flipped from a player's mat is their skull, or 0 if none is face down. */
    public double onTop(Seat seat) {
        int faceDown = view.seat(seat).placed() - view.seat(seat).flipped();
        return faceDown == 0 ? 0 : stack(seat).get(faceDown - 1);
    }

    /** Returns the chance that a player's skull is anywhere on their mat, flipped or not. */
    public double onMat(Seat seat) {
        double onMat = stack(seat).stream().reduce(0.0, Double::sum);
        if (onMat == 0 || seat.equals(view.viewer())) {
            return onMat;
        }
        // The sum may round to just under 1, though the skull can be nowhere else.
        return onMat / (onMat + memory.chanceOf(seat, SkullPlace.IN_HAND) + lost(seat));
    }

    /** Returns the chance that a player has lost their skull for good. */
    public double lost(Seat seat) {
        if (view.seat(seat).seat().equals(view.viewer())) {
            return view.lost().contains(Disc.SKULL) ? 1 : 0;
        }
        return memory.chanceOf(seat, SkullPlace.LOST);
    }
}
