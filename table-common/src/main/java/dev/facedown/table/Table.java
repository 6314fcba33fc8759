package dev.facedown.table;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * One game in progress. It is thread-safe, starts no thread and reads no clock. Only this library implements it.
 *
 * <p>The host submits a command for a {@link Seat} and gets a {@link Result}: the events that followed, or a
 * {@link Rejection}. Each {@link Viewer} who subscribed gets an {@link Update} with only what they may know, which a
 * {@link Narrator} can put into words. The game ends with an {@link Outcome}. Behind a network, wrap commands in a
 * {@link Request}, speak {@link GameJson}, and give the table a {@link Store}. {@link Autoplay} runs its bots and
 * timers, and a {@link GameType} opens one for any game. Search needs no table: a game's state answers each command
 * with a {@link Step}.
 *
 * <p>An illegal move is a {@link Result.Rejected}, never an exception. Exceptions are for the host's own mistakes:
 * null gives a {@link NullPointerException}, and a seat that this table lacks an {@link IllegalArgumentException}.
 * Every method that makes a move throws {@link StoreException} if the table's {@link Store} fails.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface Table<C, E, V> {

    /** Returns the number of seats, those who are out included. */
    int players();

    /** Returns the game's options as JSON, which {@link GameType#howToPlay} puts into words. */
    String rules();

    /** Returns the number of commands accepted so far, with time-outs, an abort and erasures. */
    long version();

    /** Returns the seats that the game is waiting for, ascending. It is empty exactly when the game is over. */
    List<Seat> awaiting();

    /** Returns whether the game has ended. */
    boolean isOver();

    /** Returns how the game ended, or nothing while it goes on. */
    Optional<Outcome> outcome();

    /** Returns the game as this viewer may know it now. */
    V view(Viewer viewer);

    /** Plays a command for a seat, if the rules allow it. */
    Result<E> submit(Seat seat, C command);

    /** Plays a request, which is checked for its id, then its version, then the rules. */
    Result<E> submit(Request<? extends C> request);

    /**
     * Settles claims that arrived together, such as two hands raised for a curse. Repeats and illegal ones drop out
     * with their own results. One of the rest is played; if there are several it is drawn, by {@code nextInt(n)} over
     * ascending seats, and the others are rejected as {@link Rejection#OUTDRAWN}. The save records the seats that
     * were drawn from.
     *
     * @return a result for each claim, in the order given
     * @throws IllegalArgumentException if a seat has two claims
     */
    List<Result<E>> submitTogether(List<? extends Request<? extends C>> claims);

    /**
     * Plays for a seat that took too long, as the game's rules say. It is rejected if the seat is not awaited, or if
     * its present decision began after {@code armedAt}, so a timer that fires late does no harm.
     *
     * @param armedAt the table's version when the timer was started
     * @return the result as that seat may know it
     */
    Result<E> timeOut(Seat seat, long armedAt);

    /** Ends the game with no winner, unless it is over. The result holds what a spectator may know. */
    Result<E> abort();

    /**
     * Returns one version as a viewer saw it. Version 0 has the opening events.
     *
     * @throws IllegalArgumentException if the table has no such version
     */
    Update<E, V> updateAt(Viewer viewer, long version);

    /**
     * Returns the updates after a version, in order. From -1 they include the opening, and from this table's version
     * or a later one there are none.
     *
     * @throws IllegalArgumentException if the version is below -1
     */
    List<Update<E, V>> updatesSince(Viewer viewer, long version);

    /**
     * Sends a listener the latest update, which has the current view, and then each new one, once and in order.
     *
     * <p>Listeners are called after the commit, one at a time and with no lock held, by a thread that is using the
     * table or by its {@linkplain Builder#listenerExecutor executor}. While one thread is delivering, other threads'
     * calls return before their updates are delivered. A listener may submit. Whatever it throws is logged, and harms
     * neither the game nor other listeners.
     */
    Subscription subscribe(Viewer viewer, Consumer<? super Update<E, V>> listener);

    /**
     * Sends a listener every update after a version, past and future, and otherwise does as
     * {@link #subscribe(Viewer, Consumer)}. From -1 it hears the whole game.
     *
     * @throws IllegalArgumentException if the version is below -1
     */
    Subscription subscribe(Viewer viewer, long version, Consumer<? super Update<E, V>> listener);

    /**
     * Lets a bot play a seat until the subscription is closed. The bot is shown the seat's events from the opening on,
     * and moves as soon as the listeners have heard each move, so a table of bots plays to its end within this call.
     * {@link Autoplay} pauses before each move instead.
     *
     * <p>A bot that throws, answers illegally or has no answer is logged, and its seat gets the time-out move. If the
     * store fails three times, the move is tried again at the next submit or {@link #catchUp}, or by an autoplay.
     *
     * @throws IllegalStateException if the seat already has a bot, from here or from {@link Autoplay#seat}
     */
    Subscription seat(Seat seat, Bot<C, E, V> bot);

    /** Returns the journal, which the game's {@code restore} opens. <b>It holds every secret.</b> */
    String save();

    /**
     * Takes in journal lines that another server stored, in order. It skips those that it has, notifies listeners of
     * the rest, and stores nothing. After an {@linkplain Update#erased erasure} it needs every line from version 0, and
     * then drops the old text. Subscriptions, bots and clocks carry on.
     *
     * @throws SaveException at damage, a gap, a line that conflicts with this table's, or an erasure that came without
     *     the lines before it; no line is then taken in
     */
    void catchUp(List<String> lines);

    @JsonValue
    private Object toJackson() {
        throw new UnsupportedOperationException(
                "a table holds every secret, and has no JSON: send a view, an update or a result");
    }

    /** Sets a table up. Not thread-safe. */
    interface Builder<C, E, V> {

        /**
         * Sets where the game's chance comes from. The default is {@link RandomSource#secure()}. For draws that can be
         * repeated and audited, give {@link RandomSource#keyed} with a fresh secret for each game.
         */
        Builder<C, E, V> random(RandomSource random);

        /** Sets where each new version is made durable. A restored table does not store its past again. */
        Builder<C, E, V> store(Store<E, V> store);

        /**
         * Has listeners run on this executor, still one at a time and in order, so that no call to the table waits for
         * them. If it refuses a task, that is logged and the caller's thread runs them.
         *
         * <p>By default a thread that changes the table runs them until no update is left, other threads' included. So
         * while those move faster than the listeners work, its call does not return.
         */
        Builder<C, E, V> listenerExecutor(Executor executor);

        /**
         * Opens a table, a separate one on each call.
         *
         * @throws StoreException if a new game's opening could not be stored
         */
        Table<C, E, V> open();

        @JsonValue
        private Object toJackson() {
            throw new UnsupportedOperationException("a table's builder may hold every secret, and has no JSON");
        }
    }
}
