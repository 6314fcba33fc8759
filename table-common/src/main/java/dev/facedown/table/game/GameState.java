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
 * The pure layer: a game at one moment, with every secret. A state is immutable and equal by value, and its
 * {@code toString}, like that of its commands, events and views, shows only what a spectator may know.
 *
 * <p>A seat that the game lacks is the caller's mistake, and gives an {@link IllegalArgumentException}.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface GameState<C, E, V> {

    /** Returns the number of seats, those who are out included. */
    int players();

    /** Returns the seats that the game is waiting for, ascending. It is empty exactly when the game is over. */
    List<Seat> awaiting();

    /** Returns how the game ended, or nothing while it goes on. */
    Optional<Outcome> outcome();

    /** Returns whether the game has ended. */
    default boolean isOver() {
        return outcome().isPresent();
    }

    /**
     * Returns whether a seat is still playing, and has not resigned or been eliminated. {@code Autoplay} aborts a game
     * once all such seats have stopped moving. By default every seat plays to the end.
     */
    default boolean isIn(Seat seat) {
        return true;
    }

    /** Returns the public board plus this viewer's own secrets. Nothing else can be reached from it. */
    V view(Viewer viewer);

    /** Returns why {@link #play} would refuse a command, or nothing if it is legal. The seat's view alone decides. */
    Optional<Rejection> check(Seat seat, C command);

    /** Plays a command. An illegal one draws nothing. */
    Step<? extends GameState<C, E, V>, E> play(Seat seat, C command, RandomSource random);

    /** Plays for a seat that took too long. It is rejected if the seat is not awaited. */
    Step<? extends GameState<C, E, V>, E> timeOut(Seat seat, RandomSource random);

    /** Ends the game with no winner. It is rejected if the game is over. */
    Step<? extends GameState<C, E, V>, E> abort();

    /**
     * Returns the state after an event, deciding no rule and drawing nothing. Applying all of a step's events in order
     * gives its state; those in between are good only for applying the next.
     *
     * @throws IllegalArgumentException if the event lacks its secrets, or cannot have happened here
     */
    GameState<C, E, V> apply(E event);

    /** Returns an event of the step that led here as a viewer may know it: the same event, less others' secrets. */
    E redact(E event, Viewer viewer);

    @JsonValue
    private Object toJackson() {
        throw new UnsupportedOperationException(
                "a state holds every secret, and has no JSON: send a view, an update or a result");
    }
}
