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
 * An estimate of where each player's skull is, based on what one viewer has seen. The evidence is the bids, passes,
 * added discs, flips and losses. An estimate reveals no secret.
 *
 * <p>The estimate assumes that every player plays much like {@link SkullBots#strong}. With other players, it is only a
 * guide. A probability is exactly 0 or 1 only where the viewer knows the answer. Any other probability is between about
 * 0.001 and 0.999. The probabilities may change between releases.
 *
 * <p>An estimate is immutable. Its methods throw {@link IllegalArgumentException} for a seat that the game does not
 * have.
 */
public final class SkullEstimate {
    private final SkullView view;
    private final ToDoubleBiFunction<Seat, SkullPlace> chances;

    private SkullEstimate(SkullView view, ToDoubleBiFunction<Seat, SkullPlace> chances) {
        this.view = view;
        this.chances = chances;
    }

    /**
     * Returns the estimate for a view. If the events include the faces of other players' hidden discs, those faces are
     * ignored.
     *
     * <p>Repeated calls for the same game are cheap, because of the cache that {@link SkullSampler#sample} describes.
     *
     * @param view a player's or a spectator's view
     * @param seen every event from the start of the game up to the view, in order and with no gap
     * @throws IllegalArgumentException if the events do not lead to the view
     */
    public static SkullEstimate of(SkullView view, List<? extends SkullEvent> seen) {
        return new SkullEstimate(
                view, SeenGame.ask(view, seen, game -> game.memory().skullChances()));
    }

    /**
     * Returns, for each disc on a player's mat, the probability that the disc is the player's skull. The list runs from
     * the bottom of the stack up, and includes flipped discs.
     */
    public List<Double> stack(Seat seat) {
        List<Optional<Disc>> stack = view.seat(seat).stack();
        return IntStream.range(0, stack.size())
                .mapToObj(index -> stack.get(index)
                        .map(face -> face == Disc.SKULL ? 1.0 : 0.0)
                        .orElseGet(() -> chances.applyAsDouble(seat, SkullPlace.atHeight(index + 1))))
                .toList();
    }

    /**
     * Returns the probability that the top face-down disc on a player's mat is the player's skull. Returns 0 if the mat
     * has no face-down disc.
     */
    public double onTop(Seat seat) {
        int faceDown = view.seat(seat).placed() - view.seat(seat).flipped();
        return faceDown == 0 ? 0 : stack(seat).get(faceDown - 1);
    }

    /** Returns the probability that a player's skull is anywhere on the player's mat, flipped or not. */
    public double onMat(Seat seat) {
        double onMat = stack(seat).stream().reduce(0.0, Double::sum);
        if (onMat == 0 || seat.equals(view.viewer())) {
            return onMat;
        }
        // The sum may round to just under 1, though the skull can be nowhere else.
        return onMat / (onMat + chances.applyAsDouble(seat, SkullPlace.IN_HAND) + lost(seat));
    }

    /** Returns the probability that a player has permanently lost their skull. */
    public double lost(Seat seat) {
        if (view.seat(seat).seat().equals(view.viewer())) {
            return view.lost().contains(Disc.SKULL) ? 1 : 0;
        }
        return chances.applyAsDouble(seat, SkullPlace.LOST);
    }
}
