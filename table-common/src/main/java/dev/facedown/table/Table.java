package dev.facedown.table;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/**
 * One game in progress, which takes the players' commands and shows each player only what that player may know.
 *
 * <p>Submit a command for a {@link Seat}, and you get a {@link Result}. The result holds either the events that
 * followed or a {@link Rejection}. Each {@link Viewer} who has subscribed then gets an {@link Update}. The game ends
 * with an {@link Outcome}.
 *
 * <p>To open a table, call {@code table} on a game's entry point, such as {@code Skull}, or call
 * {@link GameType#table}. A table is thread-safe, starts no thread and reads no clock. Do not implement this interface
 * yourself.
 *
 * <p>An illegal move gives a {@link Result.Rejected}, and never an exception. An exception means a mistake in the
 * calling code, or a failure to store a move:
 *
 * <ul>
 *   <li>A null argument throws {@link NullPointerException}.
 *   <li>A seat that this table does not have throws {@link IllegalArgumentException}.
 *   <li>Every method that makes a move throws {@link StoreException} if the table's {@link Store} fails.
 * </ul>
 *
 * <p>{@link #view}, {@link #version}, {@link #awaiting} and {@link #outcome} take no lock, so a slow store does not
 * delay them. The table of a hosted match differs in a few ways, which {@link dev.facedown.table.host.Match#table}
 * lists.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface Table<C, E, V> {

    /** Returns the number of seats. Players who have resigned or been eliminated still count. */
    int players();

    /** Returns the game's options as JSON. {@link GameType#howToPlay} turns them into rules text for players. */
    String rules();

    /**
     * Returns the current version. The opening of the game is version 0. Each accepted command, time-out, abort and
     * {@linkplain Update#erased erasure} adds one.
     */
    long version();

    /**
     * Returns the seats that the game is waiting for, in ascending order. Several seats can be awaited at once. The
     * list is empty if and only if the game is over.
     */
    List<Seat> awaiting();

    /** Returns whether the game has ended. */
    boolean isOver();

    /** Returns how the game ended, or empty while the game is in progress. */
    Optional<Outcome> outcome();

    /**
     * Returns the current game as this viewer may know it. The view holds what is public, and the viewer's own secrets.
     */
    V view(Viewer viewer);

    /**
     * Plays a command for a seat, if the rules allow the command. A rejected command changes nothing and draws no
     * random number.
     *
     * <p>If the command came over a network, use {@link #submit(Request)}, which is safe against retries and double
     * clicks.
     */
    Result<E> submit(Seat seat, C command);

    /**
     * Plays a command that may carry an idempotency key and a version. The table checks the request's id first, then
     * its version, and then the rules. If all three pass, the table stores the move, commits the move, and notifies the
     * listeners, in that order.
     *
     * <p>A rejected request changes nothing, draws no random number, and leaves its id free for another request.
     */
    Result<E> submit(Request<? extends C> request);

    /**
     * Plays one of several claims that arrived at the same moment. A claim is a command that interrupts the game, such
     * as a curse in Barbarossa.
     *
     * <p>Each retry of an accepted request, and each illegal claim, gets its own result and takes no further part. If
     * one claim remains, that claim is played. If {@code n} claims remain, the table sorts them by seat and picks one
     * with {@code nextInt(n)} from its random source. The other claims are rejected as {@link Rejection#OUTDRAWN}, at
     * no cost to their players. The save records which seats took part in the draw.
     *
     * <p>Give each claim a {@linkplain Request#withVersion version}. Otherwise a retried batch could give a loser a
     * second chance.
     *
     * @return a result for each claim, in the order given
     * @throws IllegalArgumentException if a seat has two claims
     */
    List<Result<E>> submitTogether(List<? extends Request<? extends C>> claims);

    /**
     * Plays the game's time-out move for a seat that took too long. Call this method only if you run timers of your
     * own, since {@link Autoplay} and a host call it for you.
     *
     * <p>The time-out is rejected if the seat is not awaited. It is rejected as {@link Rejection#STALE} if the seat's
     * current decision began after {@code armedAt}. A timer that fires late, or fires twice, therefore does no harm.
     *
     * @param armedAt the table's version when the timer was started, or the seat's value in {@link Update#awaitedSince}
     * @return the result as that seat may know it
     */
    Result<E> timeOut(Seat seat, long armedAt);

    /**
     * Ends the game with no winner. The call is rejected if the game is already over.
     *
     * @return the result as a spectator may know it
     */
    Result<E> abort();

    /**
     * Returns the update that a viewer got for one version. The update for version 0 has the opening events.
     *
     * @throws IllegalArgumentException if the table has no such version
     */
    Update<E, V> updateAt(Viewer viewer, long version);

    /**
     * Returns a viewer's updates after a version, in order. Use this method to poll instead of subscribing.
     *
     * <p>Pass -1 to get the whole game, including the opening. The list is empty if you pass the table's current
     * version or a later one.
     *
     * @throws IllegalArgumentException if the version is below -1
     */
    List<Update<E, V>> updatesSince(Viewer viewer, long version);

    /**
     * Registers a listener for a viewer's updates. The listener first gets the latest update, which has the current
     * view. It then gets each new update once and in order, until you close the subscription.
     *
     * <p>Listeners are called after a move is committed, one at a time, and with no lock held. A listener may submit
     * commands. If a listener throws, the failure is logged, and harms neither the game nor other listeners.
     *
     * <p>By default, listeners run on a thread that is calling the table. While one thread is delivering updates,
     * another thread's call returns before its updates are delivered. On a server, set a
     * {@link Builder#listenerExecutor listenerExecutor}.
     */
    Subscription subscribe(Viewer viewer, Consumer<? super Update<E, V>> listener);

    /**
     * Registers a listener for every update after a version, both past and future. Pass -1 to get the whole game. In
     * all other ways this method is the same as {@link #subscribe(Viewer, Consumer)}.
     *
     * <p>When a client reconnects, pass the last version that the client saw. The client then gets each later update
     * exactly once, even if this table has not reached that version yet.
     *
     * @throws IllegalArgumentException if the version is below -1
     */
    Subscription subscribe(Viewer viewer, long version, Consumer<? super Update<E, V>> listener);

    /**
     * Lets a bot play a seat without pausing, until you close the subscription. This suits tests and simulations. Where
     * people play, use {@link Autoplay} or a host, which pause before each bot's move.
     *
     * <p>The bot is shown the seat's events from the opening on. It moves as soon as the listeners have received each
     * update. So if every seat has a bot, the whole game is played before this call returns.
     *
     * <p>If the bot throws, chooses an illegal command, or chooses none while it is awaited, the failure is logged and
     * the seat gets the time-out move. If the store fails three times, the bot's move waits. The move is tried again at
     * the next {@code submit} or {@link #catchUp}, or by an autoplay.
     *
     * @throws IllegalStateException if the seat already has a bot, from this method or from {@link Autoplay#seat}
     */
    Subscription seat(Seat seat, Bot<C, E, V> bot);

    /**
     * Returns the whole game so far as text, which {@link GameType#restore(String)} opens. The text is the table's
     * journal, with one line of JSON for each version.
     *
     * <p><b>A save holds every secret.</b> Never send it to a player.
     */
    String save();

    /**
     * Applies journal lines that are in the store but not yet in this table. Call this method when another server has
     * made moves, and after a {@link StoreException}.
     *
     * <p>Pass the lines in order. The table skips the lines that it already has, and notifies its listeners of the
     * rest. It writes nothing to the store.
     *
     * <p>After an {@linkplain Update#erased erasure}, pass every line from version 0. The table then drops the old
     * text, and keeps its subscriptions, bots and clocks.
     *
     * @throws SaveException if a line is damaged, missing or in conflict with this table's own, or if an erasure came
     *     without the lines before it. None of the lines is then applied.
     */
    void catchUp(List<String> lines);

    @JsonValue
    private Object toJackson() {
        throw new UnsupportedOperationException(
                "a table holds every secret, and has no JSON: send a view, an update or a result");
    }

    /** A builder for a {@link Table}. Every option has a default. A builder is not thread-safe. */
    interface Builder<C, E, V> {

        /**
         * Sets the source of the game's random numbers. The default is {@link RandomSource#secure()}.
         *
         * <p>For draws that can be repeated and audited, pass {@link RandomSource#keyed} with a fresh secret for each
         * game.
         */
        Builder<C, E, V> random(RandomSource random);

        /**
         * Sets the store that makes each new version durable. By default the game is kept only in memory.
         *
         * <p>A restored table stores only its new versions, and not the versions that came from the save.
         */
        Builder<C, E, V> store(Store<E, V> store);

        /**
         * Sets the executor that runs the listeners, so that no call to the table waits for them. Listeners still run
         * one at a time and in order.
         *
         * <p>By default, a thread that changes the table runs the listeners until no update is left, including the
         * updates from other threads' moves. That thread's call does not return while the other threads move faster
         * than the listeners work. So set an executor on a server.
         *
         * <p>The queue of updates has no limit, and a slow listener still delays the table's other listeners. If the
         * executor refuses a task, the refusal is logged and the calling thread runs the listeners.
         */
        Builder<C, E, V> listenerExecutor(Executor executor);

        /**
         * Opens a table. Each call opens a separate table.
         *
         * @throws StoreException if a new game's opening could not be stored. To try again, call this method on the
         *     same builder.
         */
        Table<C, E, V> open();

        @JsonValue
        private Object toJackson() {
            throw new UnsupportedOperationException("a table's builder may hold every secret, and has no JSON");
        }
    }
}
