package dev.facedown.table;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Optional;

/**
 * A read-only record of a finished game, with every secret revealed. Get one from {@link GameType#replay(String)}. A
 * replay is immutable.
 *
 * <pre>{@code
 * for (long version = 0; version <= replay.lastVersion(); version++) {
 *     replay.tell(version, narrator).forEach(System.out::println);
 * }
 * }</pre>
 *
 * <p><b>Show a replay only if the players agreed to one.</b> The rules keep some secrets even after the game ends, such
 * as a bluff that was never called. Text that was erased stays erased.
 *
 * <p>A method throws {@link IllegalArgumentException} for a version that the game does not have. The cost of a call
 * does not grow with the length of the game.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface Replay<C, E, V> {

    /** Returns the number of seats. */
    int players();

    /** Returns the game's last version. The first version is 0, which is the opening. */
    long lastVersion();

    /**
     * Returns the command that made a version. The result is empty for the opening, a time-out, an abort and an
     * erasure.
     */
    Optional<C> command(long version);

    /** Returns a version's events, including their secrets. */
    List<E> events(long version);

    /**
     * Describes a version in sentences that reveal what was hidden, such as "Player 1 placed a skull." There is one
     * sentence for each event. If the move was a time-out, a sentence that says so comes first.
     */
    List<String> tell(long version, Narrator<E> narrator);

    /** Returns a version as one viewer knew it at the time. The update has that viewer's view, and says who moved. */
    Update<E, V> update(Viewer viewer, long version);

    @JsonValue
    private Object toJackson() {
        throw new UnsupportedOperationException(
                "a replay holds every secret, and has no JSON: send its sentences, or a viewer's updates");
    }
}
