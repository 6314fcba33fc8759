package dev.facedown.table.host;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.facedown.table.GameType;
import dev.facedown.table.Rejection;
import dev.facedown.table.Save;
import dev.facedown.table.Seat;
import dev.facedown.table.StoreException;
import dev.facedown.table.Subscription;
import dev.facedown.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * One durable game on a {@link Host}, with its players and clocks. Play it through its {@link #table}.
 *
 * <p>A {@code Match} is only a handle. It is thread-safe, is cheap to keep, and does not need to be closed. After the
 * match is deleted, both reads and changes throw {@link NoSuchElementException}. Do not implement this interface
 * yourself.
 *
 * <h2>Changes</h2>
 *
 * <p>A change is durable when its method returns, and applies on every server. If the storage fails, the method throws
 * {@link StoreException}, but the change may have been made even so. The method returns false if there was nothing to
 * do, for example because the game is over.
 *
 * <p>The host knows nothing about accounts, so you decide who may make a change. A match allows 1,000 pauses, 1,000
 * extensions and 1,000 substitutions. One more throws {@link IllegalStateException}, and the match goes on.
 *
 * <h2>Reads</h2>
 *
 * <p>A read first checks the storage for other servers' changes. The exception is a match that has a subscriber or a
 * watcher on this server. The host keeps such a match up to date in the background, so a read may be one poll behind.
 * While the storage is down, a read returns what this server last knew.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface Match<C, E, V> {

    /** Returns the id that the match was created with. */
    String id();

    /** Returns the game that is played in this match. */
    GameType<C, E, V> type();

    /**
     * Returns the table at which you submit commands and subscribe to updates. You can keep the table. It stays valid
     * when other servers move, when text is erased, and when the match is unloaded.
     *
     * <p>When {@code submit} returns an accepted result, the move is durable. If {@code submit} throws
     * {@link StoreException}, send the same request with the same id until you get a result. The move is then played
     * exactly once.
     *
     * <p>The table differs from one that you open yourself in these ways:
     *
     * <ul>
     *   <li>It catches up with other servers by itself, and retries after it loses a race. {@link Table#catchUp} throws
     *       {@link IllegalArgumentException} for a line that is not in the storage.
     *   <li>Its listeners run on the host's scheduler. A slow listener delays no other listener, and no updates pile up
     *       in memory behind it.
     *   <li>A subscription keeps the match in memory, so close the subscription when the player disconnects.
     *   <li>A bot from {@link Table#seat} runs on the scheduler, and exists only on this server. Prefer {@link #seat}.
     *   <li>{@link dev.facedown.table.Autoplay#of} refuses the table, because the host already runs the bots and
     *       clocks.
     * </ul>
     */
    Table<C, E, V> table();

    /**
     * Returns the person or bot in each seat, indexed by the seat's number. A {@linkplain #standIns stand-in} does not
     * change this list.
     */
    List<Occupant> occupants();

    /**
     * Returns the seats where a bot is standing in for an absent person. A bot stands in after the person is timed out
     * three times in a row. Any request from such a seat, legal or not, gives the seat back to the person with fresh
     * time.
     */
    Set<Seat> standIns();

    /**
     * Returns when each awaited person will be timed out, in ascending order of seats. A deadline includes the person's
     * bank. A person with no time limit is left out, and the map is empty while the match is paused.
     *
     * <p>If this server's clock is more than a second behind the other servers, the deadlines are given by this
     * server's clock.
     */
    Map<Seat, Instant> deadlines();

    /**
     * Returns the time that is left in a seat's {@linkplain MatchSetup#bank bank}, or zero if the match has no banks.
     */
    Duration bankLeft(Seat seat);

    /** Returns whether the match is paused. A finished match is never paused. */
    boolean isPaused();

    /**
     * Pauses the match, which stops the clocks and the bots.
     *
     * <p>During the pause, every command is rejected as {@link Rejection#PAUSED}, even a resignation. A retry of an
     * earlier move still gets its first result, and {@link Table#abort} still works.
     *
     * @return false if the match was already paused, or is over
     */
    boolean pause();

    /** Pauses the match as {@link #pause()} does, and records which player asked. */
    boolean pause(Seat by);

    /**
     * Ends a pause. Each clock continues from where it stopped.
     *
     * @return false if the match was not paused
     */
    boolean resume();

    /** Ends a pause as {@link #resume()} does, and records which player asked. */
    boolean resume(Seat by);

    /**
     * Returns the player who last paused or resumed the match. The result is empty if that call named no seat, or if
     * the match was never paused.
     */
    Optional<Seat> pauseChangedBy();

    /**
     * Gives a seat more time. If the match has banks, the time goes into the seat's bank. Otherwise the time is added
     * to the seat's current decision, or to its next decision if the seat is not awaited.
     *
     * @return false if the time is zero, or the game is over
     * @throws IllegalArgumentException if the time is negative
     */
    boolean extend(Seat seat, Duration time);

    /**
     * Gives a seat to a substitute, who may be a person or a bot. <b>The substitute sees the seat's secrets.</b>
     *
     * <p>A subscription belongs to a seat and not to a person, so the seat's subscriptions carry on. Before you send an
     * update to a client, check in {@link #occupants} that the client's user still has the seat.
     *
     * <p>The first person to come in during a decision gets the whole time for that decision, with the bank as it was
     * when the decision began. A later substitute in the same decision takes over the running clock.
     *
     * @return false if this occupant already plays the seat, or the game is over
     * @throws IllegalArgumentException if the occupant is a bot of a level that the game does not have
     */
    boolean seat(Seat seat, Occupant occupant);

    /**
     * Erases text that players wrote, by replacing the match's save with an erased save. Pass a function such as
     * {@code save -> Barbarossa.erase(save, seat)}. This also works on a finished match.
     *
     * <p>Subscriptions and clocks continue on every server, and subscribers get an update that is marked as
     * {@linkplain dev.facedown.table.Update#erased erased}. The storage's entries keep none of the old text, although a
     * {@linkplain Storage#jdbc database} may keep old rows in its files for a while. The occupants' names are not
     * erased.
     *
     * <p>The function is called again if another server moves first. If the function throws, this method throws the
     * same exception.
     *
     * @return false if the function erased nothing
     * @throws IllegalArgumentException if the function returns anything other than the same save or an erasure of that
     *     save
     */
    boolean rewrite(UnaryOperator<Save> erasure);

    /**
     * Registers a listener for any change to the match, on any server. Use it to show pauses, substitutes and
     * deadlines, because those changes are not moves and send no update.
     *
     * <p>The listener runs on the scheduler. It runs once at the start, and then soon after each change, including each
     * move. Changes that come close together may share one call. The listener runs a last time when the match is
     * deleted.
     *
     * <p>The subscription keeps the match in memory until you close it.
     */
    Subscription watch(Runnable listener);

    @JsonValue
    private Object toJackson() {
        throw new UnsupportedOperationException(
                "a match holds every secret, and has no JSON: send a view, an update or a result");
    }
}
