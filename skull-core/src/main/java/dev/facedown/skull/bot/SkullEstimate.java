package dev.facedown.skull.bot;

import dev.facedown.skull.Disc;
import dev.facedown.skull.SkullEvent;
import dev.facedown.skull.SkullView;
import dev.facedown.skull.internal.bot.SeenGame;
import dev.facedown.skull.internal.bot.SkullPlace;
import dev.facedown.table.Seat;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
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
    private final ToDoubleBiFunction<Seat, SkullPlace> chances;

    private SkullEstimate(SkullView view, ToDoubleBiFunction<Seat, SkullPlace> chances) {
        this.view = view;
        this.chances = chances;
    }

    /**
     * Reads a game up to a view. The faces of others' hidden discs are ignored if the events have them. Like
     * {@link SkullSampler#sample}, it replays only the events that are new since this thread's last call for the viewer.
     *
     * @param view a seat's or a spectator's
     * @param seen every event from the opening up to that view, in order
     * @throws IllegalArgumentException if the events do not lead to the view
     */
    public static SkullEstimate of(SkullView view, List<? extends SkullEvent> seen) {
        return new SkullEstimate(
                view, SeenGame.ask(view, seen, game -> game.memory().skullChances()));
    }

    /** Returns the chance that each disc on a player's mat, flipped or not, is their skull, from the bottom up. */
    public List<Double> stack(Seat seat) {
        List<Optional<Disc>> stack = view.seat(seat).stack();
        return IntStream.range(0, stack.size())
                .mapToObj(index -> stack.get(index)
                        .map(face -> face == Disc.SKULL ? 1.0 : 0.0)
                        .orElseGet(() -> chances.applyAsDouble(seat, SkullPlace.atHeight(index + 1))))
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
        return onMat / (onMat + chances.applyAsDouble(seat, SkullPlace.IN_HAND) + lost(seat));
    }

    /** Returns the chance that a player has lost their skull for good. */
    public double lost(Seat seat) {
        if (view.seat(seat).seat().equals(view.viewer())) {
            return view.lost().contains(Disc.SKULL) ? 1 : 0;
        }
        return chances.applyAsDouble(seat, SkullPlace.LOST);
    }
}
