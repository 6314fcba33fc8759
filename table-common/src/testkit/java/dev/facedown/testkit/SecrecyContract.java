package dev.facedown.testkit;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.facedown.table.RandomSource;
import dev.facedown.table.Table;
import dev.facedown.table.Viewer;
import dev.facedown.table.game.GameState;
import dev.facedown.testkit.internal.Playthrough;
import dev.facedown.testkit.internal.Reachable;
import dev.facedown.testkit.internal.Twins;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/**
 * JUnit tests that a game leaks no secret. Implement this interface in a test class.
 *
 * <p>Each test game is played beside twins, which differ only in what one viewer may not know: another secret draw,
 * or another {@linkplain #twin secret command}. That viewer must get the same updates, JSON, sentences, boards, buttons
 * and rejections from both games. Every {@code toString} must be the same too, since anyone may read a log.
 *
 * @param <C> the game's commands
 * @param <E> the game's events
 * @param <V> the game's view
 */
public interface SecrecyContract<C, E, V> extends GameUnderTest<C, E, V> {

    @Test
    default void aViewerCannotTellTwinGamesApart() {
        AtomicInteger differing = new AtomicInteger();
        Playthrough.checkEach(this, game -> differing.addAndGet(Twins.compare(this, game)));
        assertTrue(
                differing.get() > 0,
                "No twin had other secrets, so nothing was tested. Check that twin() changes a secret command,"
                        + " and that shows() returns only what the viewer may know.");
    }

    @Test
    default void anUpdateHoldsNoStateTableOrRandomSource() {
        Playthrough<C, E, V> game = new Playthrough<>(this, 0);
        for (Viewer viewer : game.viewers()) {
            for (Object part : Reachable.from(game.table.updatesSince(viewer, -1))) {
                assertFalse(
                        part instanceof GameState || part instanceof Table || part instanceof RandomSource,
                        () -> "a field of a view or an event leads to " + part.getClass());
            }
        }
    }
}
