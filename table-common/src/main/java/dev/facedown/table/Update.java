package dev.facedown.table;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One version of a game as one viewer may know it. Every viewer gets the same number of events at the same versions,
 * with others' secrets absent. Immutable, and equal by value.
 *
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface Update<E, V> {

    /** Returns the number of moves and erasures so far. The opening is version 0. */
    long version();

    /** Returns what happened at this version, in order. */
    List<E> events();

    /** Returns the game as it stood after those events. */
    V view();

    /** Returns the seat whose command or time-out this was. The opening, an abort and an erasure have none. */
    Optional<Seat> actor();

    /** Returns whether the host timed the actor out, so that the engine chose the command. */
    boolean timedOut();

    /** Returns whether chance had a part in this version. Undoing it would let someone try their luck again. */
    boolean drew();

    /** Returns whether anyone learned something hidden at this version, which undoing it would not take back. */
    boolean revealed();

    /**
     * Returns whether this version is an erasure, which took players' text out of the earlier versions. A client should
     * then drop the views, events and sentences that it has kept. An erasure has no events and no actor, restarts no
     * clock, and may follow the end of the game.
     */
    boolean erased();

    /**
     * Returns the awaited seats, ascending, each with the version at which its present decision began, which is what
     * {@link Table#timeOut} takes. It is empty exactly when the game is over.
     */
    Map<Seat, Long> awaitedSince();

    /**
     * Returns whether the awaited seats' decisions take much longer than a turn, as sculpting does. It follows from the
     * view, and has no key in the JSON.
     */
    boolean awaitsSlowDecision();
}
