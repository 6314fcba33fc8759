package dev.facedown.skull;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.skull.internal.position.Goal;
import dev.facedown.skull.internal.position.Past;
import dev.facedown.skull.internal.state.State;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import java.util.List;

/**
 * The start of a round, for a tutorial, a puzzle or a test. {@link #save} makes up legal moves that lead there, so
 * tables, bots and hosts take the result like any other save:
 *
 * <pre>{@code
 * Save puzzle = SkullPosition.of(4, rules).owns(you, Disc.FLOWER, Disc.SKULL).wins(rival, 1).starter(you).save();
 * var table = Skull.restore(puzzle).open();
 * }</pre>
 *
 * <p>A seat that is not mentioned owns all four discs and has no win. A position is immutable: each method returns a
 * copy, in which it replaces what was stated of the same thing before. A seat that the game does not have causes an
 * {@link IllegalArgumentException}.
 */
public final class SkullPosition {
    /** Gson and Moshi refuse a class with such a field. It comes first, so that they write nothing. */
    @SuppressWarnings("unused")
    private final Class<?> notForReflection = SkullPosition.class;

    private final Goal goal;

    private SkullPosition(Goal goal) {
        this.goal = goal;
    }

    /**
     * Returns the position before the first round.
     *
     * @throws IllegalArgumentException if the rules do not allow this many players, or their starter has no seat
     */
    public static SkullPosition of(int players, SkullRules rules) {
        State.setUp(players, rules); // Refuses what a table would.
        return new SkullPosition(new Goal(players, rules));
    }

    /**
     * States the discs that a seat owns, in any order. A seat with none has been eliminated.
     *
     * @throws IllegalArgumentException for more than three flowers or one skull, or for Last Chance, which nobody owns
     */
    public SkullPosition owns(Seat seat, Disc... discs) {
        return new SkullPosition(goal.withOwned(seat, List.of(discs)));
    }

    /**
     * States a seat's discs by those that it has lost, in the order that {@link SkullView#lost} is to give. Prefer
     * {@link #owns}: the order has no effect on play, and a stated order can force the past to show a hand.
     *
     * @throws IllegalArgumentException for more than three flowers or one skull, or for Last Chance
     */
    public SkullPosition lost(Seat seat, Disc... discs) {
        return new SkullPosition(goal.withLost(seat, List.of(discs)));
    }

    /**
     * States a seat's successful challenges.
     *
     * @throws IllegalArgumentException if they are negative, or enough to have won the game
     */
    public SkullPosition wins(Seat seat, int wins) {
        return new SkullPosition(goal.withWins(seat, wins));
    }

    /** States that a seat has resigned. It keeps its discs and its wins. */
    public SkullPosition resigned(Seat seat) {
        return new SkullPosition(goal.withResigned(seat));
    }

    /**
     * States the order in which all the eliminated and resigned seats went out, which settles their placings. By
     * default, {@link #save} chooses an order that fits the rest.
     */
    public SkullPosition outInOrder(Seat... seats) {
        return new SkullPosition(goal.withExits(List.of(seats)));
    }

    /**
     * States who starts the round. By default it is the first seat that can, clockwise from the rules' starter or from
     * seat 0. A seat that can start only if the past shows a hand is passed over.
     */
    public SkullPosition starter(Seat seat) {
        return new SkullPosition(goal.withStarter(seat));
    }

    /**
     * States that nobody holds Last Chance. By default, under {@link SkullRules#lastChance()}, a starter with one disc
     * has just lost a disc and holds it. Any other seat with one disc has had it already.
     */
    public SkullPosition withoutLastChance() {
        return new SkullPosition(goal.withoutLastChance());
    }

    /**
     * Returns a game under the given rules that has just reached this position. The same position gives the same save.
     * Its past tells no viewer what the others own, unless some other hands could not have led here.
     *
     * @throws IllegalArgumentException with the reason, if no game can reach this position
     */
    public Save save() {
        return Past.leadingTo(goal);
    }

    Goal unwrap() {
        return goal;
    }

    @JsonValue
    private Object toJackson() {
        throw new UnsupportedOperationException("a position holds every hand, and has no JSON");
    }
}
