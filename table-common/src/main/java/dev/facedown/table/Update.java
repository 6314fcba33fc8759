package dev.facedown.table;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The events of one move and the view after that move, as one viewer may know them. An update holds no other player's
 * secret, so you can send it to its viewer as it is. An update is immutable, and equal by value.
 *
 * <p>Every viewer gets an update for every version, with the same number of events. Only the secrets inside the events
 * and the view differ.
 *
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface Update<E, V> {

    /** Returns this update's version. The opening of the game is version 0, and each move or erasure adds one. */
    long version();

    /** Returns the events of this version, in order. */
    List<E> events();

    /** Returns the viewer's view of the game after this version's events. */
    V view();

    /**
     * Returns the seat that sent the command or was timed out. The result is empty for the opening, an abort and an
     * erasure.
     */
    Optional<Seat> actor();

    /** Returns whether the {@link #actor} was timed out, so that the game chose the move. */
    boolean timedOut();

    /**
     * Returns whether a random number was drawn for this version. If so, undoing the version would let someone try
     * their luck again.
     */
    boolean drew();

    /**
     * Returns whether anyone learned something hidden in this version. If so, undoing the version would leave them with
     * that knowledge.
     */
    boolean revealed();

    /**
     * Returns whether this version is an erasure. An erasure removes text that players wrote from the earlier versions.
     * When a client gets an erasure, the client should drop the views, events and sentences that it has kept.
     *
     * <p>An erasure has the new view, but no events and no actor. It restarts no clock, makes no request stale, and may
     * come after the end of the game.
     */
    boolean erased();

    /**
     * Returns the awaited seats in ascending order, each with the version at which its current decision began. The map
     * is empty if and only if the game is over.
     *
     * <p>If a seat's value equals this update's version, that seat has just been asked for a new decision. If you run
     * timers of your own, pass the value to {@link Table#timeOut}.
     */
    Map<Seat, Long> awaitedSince();

    /**
     * Returns whether the awaited seats need much longer than an ordinary turn, as for sculpting in Barbarossa. A timer
     * of your own should then allow more time.
     *
     * <p>The value is derived from the view, so the update's JSON has no key for it.
     */
    boolean awaitsSlowDecision();
}
