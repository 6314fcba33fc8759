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
 * One game on a {@link Host}, with its occupants and clocks. This is only a handle: it is thread-safe, cheap to keep,
 * and needs no closing. Only this library implements it.
 *
 * <p>A change is durable when its method returns, and is the same on every server. If the storage fails, the method
 * throws {@link StoreException}, and the change may have been made all the same. A change returns false if there was
 * nothing to do, as when the game is over. A match takes 1,000 pauses, 1,000 extensions and 1,000 substitutions, and
 * refuses more with an {@link IllegalStateException}.
 *
 * <p>A read asks the storage for news, unless the match has a subscriber on this server. It is then kept up to date in
 * the background, and may be a moment behind another server. While the storage is down, reads give what this server
 * last knew. Once the match is deleted, reads and changes throw {@link NoSuchElementException}.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface Match<C, E, V> {

    /** Returns the id that the match was created with. */
    String id();

    /** Returns the match's game. */
    GameType<C, E, V> type();

    /**
     * Returns the table, which stays good across other servers' moves, erasures and unloading. It catches up and
     * retries by itself. Its listeners, and any bot from {@link Table#seat}, run on the host's scheduler. Such a bot is
     * this server's alone, so prefer {@link #seat}. {@link Table#catchUp} refuses a line that is not in the storage, and
     * {@code Autoplay} refuses the table.
     */
    Table<C, E, V> table();

    /** Returns who has each seat, by the seat's index. A stand-in does not change this. */
    List<Occupant> occupants();

    /**
     * Returns the seats that a bot plays because their person was timed out three times in a row. Any request from such
     * a seat, legal or not, gives the seat back to its person.
     */
    Set<Seat> standIns();

    /** Returns when each awaited person will be timed out, by ascending seat. It is empty while the match is paused. */
    Map<Seat, Instant> deadlines();

    /** Returns what is left in a seat's bank, which is zero if the match has no banks. */
    Duration bankLeft(Seat seat);

    /** Returns whether the match is paused. A finished match is not. */
    boolean isPaused();

    /**
     * Stops the clocks and the bots. Moves are then rejected as {@link Rejection#PAUSED}, though a retry of an earlier
     * move still gets its repeat, and {@link Table#abort} still works.
     */
    boolean pause();

    /** Does as {@link #pause()}, and stores which player asked. */
    boolean pause(Seat by);

    /** Ends a pause. Each clock goes on from where it stopped. */
    boolean resume();

    /** Does as {@link #resume()}, and stores which player asked. */
    boolean resume(Seat by);

    /** Returns the player who asked for the present pause, or who ended the last one, if that call named a seat. */
    Optional<Seat> pauseChangedBy();

    /**
     * Gives a seat more time. It goes into the seat's bank if the match has banks. Otherwise it is for the seat's
     * present decision, or for its next one if the seat is not awaited.
     *
     * @throws IllegalArgumentException if the time is negative
     */
    boolean extend(Seat seat, Duration time);

    /**
     * Gives a seat to a substitute. A person starts the seat's present decision with fresh time, unless an earlier
     * substitute already did so in that decision. <b>The substitute sees the seat's secrets.</b>
     *
     * @throws IllegalArgumentException if the game has no such level of bot
     */
    boolean seat(Seat seat, Occupant occupant);

    /**
     * Replaces the match's save with an erased one, such as {@code save -> Barbarossa.erase(save, seat)}, and leaves
     * nothing of the old text in the storage. It works on a finished match too. The function is called again if another
     * server moves first, and whatever it throws is passed on.
     *
     * @throws IllegalArgumentException if the function returns anything but the same save, or an erasure of it
     */
    boolean rewrite(UnaryOperator<Save> erasure);

    /**
     * Runs a listener on the scheduler now, and soon after anything about the match changes, on any server: a move, a
     * pause, an occupant or a deadline. Changes that come close together may share one call. It runs a last time when
     * the match is deleted. Like a table's subscription, it keeps the match loaded until it is closed.
     */
    Subscription watch(Runnable listener);

    @JsonValue
    private Object toJackson() {
        throw new UnsupportedOperationException(
                "a match holds every secret, and has no JSON: send a view, an update or a result");
    }
}
