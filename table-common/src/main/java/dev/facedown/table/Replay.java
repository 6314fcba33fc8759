package dev.facedown.table;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Optional;

/**
 * A finished game with <b>every secret</b>, from {@link GameType#replay}. The rules keep some secrets even after the
 * end, such as a bluff that was never called, so show a replay only if the players agreed to one. Immutable.
 *
 * <pre>{@code
 * for (long version = 0; version <= replay.lastVersion(); version++) {
 *     replay.tell(version, narrator).forEach(System.out::println);
 * }
 * }</pre>
 *
 * <p>A version that the game lacks gives an {@link IllegalArgumentException}. No call takes longer in a longer game.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface Replay<C, E, V> {

    /** Returns the number of seats. */
    int players();

    /** Returns the game's last version. The first is 0, the opening. */
    long lastVersion();

    /** Returns the command that made a version. The opening, a time-out, an abort and an erasure have none. */
    Optional<C> command(long version);

    /** Returns a version's events, with their secrets. */
    List<E> events(long version);

    /**
     * Tells a version in sentences that name what was hidden, such as "Player 1 placed a skull.": one for its time-out,
     * if it was one, and then one for each event.
     */
    List<String> tell(long version, Narrator<E> narrator);

    /** Returns a version as one viewer knew it at the time. The update also says who moved. */
    Update<E, V> update(Viewer viewer, long version);

    @JsonValue
    private Object toJackson() {
        throw new UnsupportedOperationException(
                "a replay holds every secret, and has no JSON: send its sentences, or a viewer's updates");
    }
}
