package dev.facedown.table.game;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.Outcome;
import dev.facedown.table.RandomSource;
import dev.facedown.table.Rejection;
import dev.facedown.table.Seat;
import dev.facedown.table.Step;
import dev.facedown.table.Viewer;
import java.util.List;
import java.util.Optional;

/**
 * An immutable state of a game, whose methods are the game's rules. Playing a command returns the next state and the
 * events, with no table, storage or listeners. The manual calls this the pure layer. Use a state directly for search
 * and simulation, or implement this interface to write a game.
 *
 * <p><b>A state holds every secret.</b> Show a player only the results of {@link #view} and {@link #redact}.
 *
 * <p>An implementation must follow these rules:
 *
 * <ul>
 *   <li>States, commands and events are equal by value.
 *   <li>The {@code toString} of a state, command, event or view shows only what a spectator may know, and no text that
 *       a player wrote.
 *   <li>A method throws {@link IllegalArgumentException} for a seat that the game does not have.
 * </ul>
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface GameState<C, E, V> {

    /** Returns the number of seats. Players who have resigned or been eliminated still count. */
    int players();

    /**
     * Returns the seats that the game is waiting for, in ascending order. The list is empty if and only if the game is
     * over.
     */
    List<Seat> awaiting();

    /** Returns how the game ended, or empty while the game is in progress. */
    Optional<Outcome> outcome();

    /** Returns whether the game has ended. */
    default boolean isOver() {
        return outcome().isPresent();
    }

    /**
     * Returns whether a seat is still playing, and has not resigned or been eliminated. The default is true for every
     * seat.
     *
     * <p>An autoplay or a host aborts a game when all the seats that are still playing have stopped moving. So override
     * this method if players can leave your game.
     */
    default boolean isIn(Seat seat) {
        return true;
    }

    /**
     * Returns the game as this viewer may know it, which is the public board plus the viewer's own secrets. No other
     * secret may be reachable from the view.
     *
     * <p>Build the view from those two parts. Do not copy the state and remove the secrets, because a forgotten field
     * would leak.
     */
    V view(Viewer viewer);

    /**
     * Returns why {@link #play} would reject a command, or empty if the command is legal. The answer must depend only
     * on the seat's view, so that a rejection reveals nothing.
     */
    Optional<Rejection> check(Seat seat, C command);

    /**
     * Plays a command, and returns either the next state with its events, or a rejection. An illegal command draws no
     * random number.
     *
     * <p>An implementation should draw through {@link RandomSource#checked}.
     */
    Step<? extends GameState<C, E, V>, E> play(Seat seat, C command, RandomSource random);

    /**
     * Plays the game's time-out move for a seat that took too long. The step is rejected if the seat is not awaited.
     */
    Step<? extends GameState<C, E, V>, E> timeOut(Seat seat, RandomSource random);

    /** Ends the game with no winner. The step is rejected if the game is already over. */
    Step<? extends GameState<C, E, V>, E> abort();

    /**
     * Returns the state after one event. A save is restored through this method, as in event sourcing. So the method
     * decides no rule and draws no random number, and an event must carry the outcome of any draw.
     *
     * <p>Applying all of a step's events in order gives that step's state. Use a state from the middle of a step only
     * to apply the next event.
     *
     * @throws IllegalArgumentException if the event's secrets were removed, or if the event cannot have happened in
     *     this state
     */
    GameState<C, E, V> apply(E event);

    /**
     * Returns an event as a viewer may know it, with other players' secrets removed. Call this method on the state of
     * the step that produced the event.
     *
     * <p>Every viewer gets every event, so the number of events must not depend on a secret.
     */
    E redact(E event, Viewer viewer);

    @JsonValue
    private Object toJackson() {
        throw new UnsupportedOperationException(
                "a state holds every secret, and has no JSON: send a view, an update or a result");
    }
}
