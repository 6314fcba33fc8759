package dev.facedown.skull;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.skull.internal.position.Goal;
import dev.facedown.skull.internal.position.Past;
import dev.facedown.skull.internal.state.State;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import java.util.List;

/**
 * A description of the start of a round, from which a game can begin. Use it for a tutorial, a puzzle or a test.
 *
 * <p>State the facts that you care about, and then call {@link #save}. That method invents a history of legal moves
 * that leads to the position. The result is an ordinary save, which tables, bots and hosts all accept:
 *
 * <pre>{@code
 * Save puzzle = SkullPosition.of(4, rules).owns(you, Disc.FLOWER, Disc.SKULL).wins(rival, 1).starter(you).save();
 * var table = Skull.restore(puzzle).open();
 * }</pre>
 *
 * <p>By default, each seat owns all four discs, has no wins and has not resigned.
 *
 * <p>A position is immutable. Each method returns a new position, and replaces any earlier statement of the same fact.
 * A seat that the game does not have causes an {@link IllegalArgumentException}.
 *
 * <h2>The invented history</h2>
 *
 * <p>The history has a round for each win and for each lost disc. The round number and the table's version therefore do
 * not start from the beginning. To keep the history from a listener,
 * {@linkplain dev.facedown.table.Table#subscribe(dev.facedown.table.Viewer, long, java.util.function.Consumer)
 * subscribe from} the table's current version.
 *
 * <p>In the invented rounds, a seat flips its own skull and discards a flower for each loss but its last. The last loss
 * alone decides whether the seat keeps its skull. That loss is a blind loss to a player who has four discs. If no such
 * player is left, the seat flips its own skull again and discards a disc unseen. Viewers can therefore tell that each
 * seat had its skull until its last loss, but not whether the seat has its skull now.
 *
 * <p><b>Bots treat the invented history as real play.</b> After about four invented rounds, the strong bot and its
 * advice usually assume that the rivals play loosely. They also guess from the history who still has a skull, and can
 * be confidently wrong. The history never gives them the true hands.
 *
 * <h2>What the history reveals</h2>
 *
 * <p>The history normally keeps every hand secret. If two positions differ only in the faces that other seats own, a
 * viewer gets the same updates throughout both histories.
 *
 * <p>There are two exceptions. In each, the stated starter could not have become the starter with every possible hand,
 * so a real game would have revealed just as much.
 *
 * <ul>
 *   <li>The starter has four discs, and can have become the starter only by winning a challenge. Every other seat has
 *       one disc, and {@link SkullRules#lastChance()} is off. The history then shows the flower of the first seat
 *       clockwise that has a flower.
 *   <li>{@link SkullRules#lastChance()} is on, the starter has one disc and no win, and the position is
 *       {@link #withoutLastChance()}. Such a seat can have become the starter only through a skull that eliminated
 *       someone, so the history shows that skull. The skull is the starter's. With {@link #outInOrder} it may instead
 *       be a resigned seat's skull, which is no secret if that seat has four discs.
 * </ul>
 *
 * <p>An order of losses stated with {@link #lost} can reveal more.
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
     * Returns the position before the first round, in which every seat owns all four discs.
     *
     * @throws IllegalArgumentException if the rules do not allow this number of players, or name a starter whose seat
     *     does not exist
     */
    public static SkullPosition of(int players, SkullRules rules) {
        State.setUp(players, rules); // Refuses what a table would.
        return new SkullPosition(new Goal(players, rules));
    }

    /**
     * Returns a position in which a seat owns these discs. By default, a seat owns three flowers and a skull. The order
     * of the discs does not matter. A seat with no discs has been eliminated.
     *
     * @throws IllegalArgumentException if there are more than three flowers or more than one skull, or if a disc is
     *     Last Chance, which nobody owns
     */
    public SkullPosition owns(Seat seat, Disc... discs) {
        return new SkullPosition(goal.withOwned(seat, List.of(discs)));
    }

    /**
     * Returns a position in which a seat has lost these discs, in this order. This method is an alternative to
     * {@link #owns}, for when the order of {@link SkullView#lost} matters to you. With {@code owns}, {@link #save}
     * chooses an order that fits.
     *
     * <p>Prefer {@code owns}. The order has no effect on play, and a stated order can force the history to reveal a
     * hand. For example, a seat that lost its skull early needed another seat's skull to lose the rest of its discs.
     *
     * @throws IllegalArgumentException if there are more than three flowers or more than one skull, or if a disc is
     *     Last Chance
     */
    public SkullPosition lost(Seat seat, Disc... discs) {
        return new SkullPosition(goal.withLost(seat, List.of(discs)));
    }

    /**
     * Returns a position in which a seat has won this many challenges. The default is 0.
     *
     * @throws IllegalArgumentException if the number is negative, or is enough to have won the game
     */
    public SkullPosition wins(Seat seat, int wins) {
        return new SkullPosition(goal.withWins(seat, wins));
    }

    /** Returns a position in which a seat has resigned. The seat keeps its discs and its wins. */
    public SkullPosition resigned(Seat seat) {
        return new SkullPosition(goal.withResigned(seat));
    }

    /**
     * Returns a position in which the seats that are out left the game in this order. The order decides their placings.
     * By default, {@link #save} chooses an order that fits the rest of the position.
     *
     * @param seats every eliminated or resigned seat, once each, beginning with the first to go out
     */
    public SkullPosition outInOrder(Seat... seats) {
        return new SkullPosition(goal.withExits(List.of(seats)));
    }

    /**
     * Returns a position in which this seat starts the round. {@link #save} explains which seats can be the starter.
     *
     * <p>The default is the first seat that can be the starter, counting clockwise from the rules' starter, or from
     * seat 0 if the rules name none. The default skips a seat that could start only if the history revealed a hand.
     */
    public SkullPosition starter(Seat seat) {
        return new SkullPosition(goal.withStarter(seat));
    }

    /**
     * Returns a position in which nobody holds the Last Chance disc.
     *
     * <p>This matters only under {@link SkullRules#lastChance()}. By default, a starter with one disc has just lost a
     * disc, and so holds Last Chance. Any other seat with one disc has already had its Last Chance round.
     */
    public SkullPosition withoutLastChance() {
        return new SkullPosition(goal.withoutLastChance());
    }

    /**
     * Returns a save of a game that has just reached this position, under the position's rules. The same position
     * always gives the same save.
     *
     * <p>The start of any round of any game can be stated, under any options. A position that no game can reach is
     * refused. The game must not be over, and the starter must still be in the game. Any hands are possible, but the
     * starter must follow from the previous round in one of these ways:
     *
     * <ul>
     *   <li>There was no previous round, and the rules do not name another starter.
     *   <li>The starter lost a disc or won a challenge. To win after another seat's loss, the starter had to outbid
     *       that seat and flip a second flower. That is impossible if all the other seats have only skulls to place.
     *   <li>A seat was eliminated or resigned, and the rules then made this seat the starter.
     * </ul>
     *
     * <p>Under {@link SkullRules#lastChance()}, a loss that leaves a player one disc gives that player Last Chance. A
     * starter with one disc who is {@link #withoutLastChance()} must therefore have become the starter in another way.
     * An order stated with {@link #lost} must leave some skull in play to cause the last loss.
     *
     * @throws IllegalArgumentException if no game can reach this position. The message gives the reason.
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
